description: Viterbi decoding of many short frames
source: viterbi.cl
params: {FRAMES: 128, BITS: 64}
global: [FRAMES]
local: [64]
args:
  symbols: {count: FRAMES * BITS, fill: random}
  decoded: {count: FRAMES * BITS / 32}
  trellis: {count: FRAMES * BITS}
outputs: [decoded]
strategies:
  global: {kernel: viterbi_global}
  rows: {kernel: viterbi_rows}
  local: {kernel: viterbi_local}
  private: {kernel: viterbi_private}
cases:
  - {FRAMES: 1024, BITS: 320}
  - {FRAMES: 65536, BITS: 64}
  - {FRAMES: 393216, BITS: 192}
