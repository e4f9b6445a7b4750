description: batched radix-2 Fourier transforms
source: fft.cl
params: {BATCH: 4, BITS: 8, GROUP: 64}
global: [BATCH * GROUP]
local: [GROUP]
args:
  src: {count: BATCH << BITS, fill: random, range: [-1, 1]}
  dst: {count: BATCH << BITS}
outputs: [dst]
strategies:
  global: {kernel: fft_global}
  local: {kernel: fft_local}
  local_table: {kernel: fft_local_table}
cases:
  - {BATCH: 32, BITS: 11, GROUP: 256}
  - {BATCH: 4096, BITS: 8, GROUP: 128}
  - {BATCH: 16384, BITS: 10, GROUP: 128}
