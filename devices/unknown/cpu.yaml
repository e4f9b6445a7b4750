# Where `clmodel fit` starts for a CPU without --from. The probes add the caches.
format: 1
extends: gpu.yaml
description: A CPU of which nothing is known

compute:
  style: loops
  warp: {guessed: 8, range: [4, 16]}
  issue_interval: {guessed: 0.25 cycles, range: [0.15 cycles, 1 cycles]}
  reorder_window: {guessed: 256, range: [64, 600]}
  branch_latency: {guessed: 1 cycles, range: [0.5 cycles, 4 cycles]}

limits:
  items: {guessed: 4096, range: [1024, 8192]}
  groups: 1

texture:
  fetch_rate: 0
  software_instructions: {guessed: 100, range: [20, 400]}
