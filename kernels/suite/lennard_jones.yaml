description: molecular forces from neighbour lists, with a cut-off
source: lennard_jones.cl
params: {N: 2048, EACH: 10, REACH: 500}
global: [N]
local: [128]
args:
  atoms: {count: N, fill: random}
  neighbours: {count: N * EACH, fill: random, range: [1, REACH]}
  forces: {count: 3 * N}
  n: N
  each: EACH
  cutoff: 0.7
outputs: [forces]
tolerance: 0.001
strategies:
  global: {kernel: force_global}
  image:
    kernel: force_image
    args:
      atoms: {image: [1024, N / 1024], format: RGBA float, fill: random}
cases:
  - {N: 4096, EACH: 40, REACH: 4096}
  - {N: 73728, EACH: 64}
  - {N: 524288, EACH: 128, REACH: 20000}
  - {N: 4194304, EACH: 16, REACH: 200}
