description: 8 x 8 block cosine transform with a constant basis
source: dct.cl
params: {W: 128, H: 64}
global: [W, H]
local: [8, 8]
args:
  src: {count: W * H, fill: random, range: [-512, 512]}
  dst: {count: W * H}
  width: W
outputs: [dst]
strategies:
  global: {kernel: dct_global, local: [32, 8]}
  local: {kernel: dct_local}
  private: {kernel: dct_private, global: [W / 8, H / 8], local: [16, 4]}
cases:
  - {W: 512, H: 256}
  - {W: 1920, H: 1088}
  - {W: 7680, H: 4320}
