description: colour from a 12-bit Bayer mosaic
source: demosaic.cl
params: {W: 64, H: 32}
global: [W, H]
local: [32, 8]
args:
  raw: {count: W * H, fill: random, range: [0, 4096]}
  dst: {count: W * H}
  width: W
  height: H
outputs: [dst]
strategies:
  global: {kernel: demosaic_global}
  local: {kernel: demosaic_local}
  image:
    kernel: demosaic_image
    args:
      raw: {image: [W, H], format: R unsigned_int16, fill: random, range: [0, 4096]}
  private: {kernel: demosaic_private, global: [W / 2, H / 2]}
cases:
  - {W: 320, H: 240}
  - {W: 1920, H: 1088}
  - {W: 8192, H: 6144}
