description: Sobel edge strength of an 8-bit picture
source: sobel.cl
params: {W: 100, H: 60, BX: 32, BY: 8}
global: ["round_up(W, BX)", "round_up(H, BY)"]
local: [BX, BY]
args:
  src: {count: W * H, fill: random}
  dst: {count: W * H}
  width: W
  height: H
outputs: [dst]
strategies:
  global: {kernel: sobel_global}
  local: {kernel: sobel_local}
  image:
    kernel: sobel_image
    args:
      src: {image: [W, H], format: R unsigned_int8, fill: random}
cases:
  - {W: 640, H: 480}
  - {W: 3840, H: 2160}
  - {W: 10000, H: 7500, BX: 16, BY: 16}
