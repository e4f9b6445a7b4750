description: finite impulse response filter with a run-time order
source: fir.cl
params: {N: 1000, ORDER: 31, GROUP: 128}
global: ["round_up(N, GROUP)"]
local: [GROUP]
args:
  src: {count: N + ORDER, fill: random, range: [-1, 1]}
  taps: {count: ORDER, fill: random}
  dst: {count: N}
  n: N
  order: ORDER
  window: {count: GROUP + ORDER}
outputs: [dst]
strategies:
  global: {kernel: fir_global}
  local: {kernel: fir_local}
  private: {kernel: fir_private, global: ["round_up(N / 4, GROUP)"]}
cases:
  - {N: 4800, ORDER: 1023}
  - {N: 2000000, ORDER: 255}
  - {N: 48000000, ORDER: 15, GROUP: 256}
