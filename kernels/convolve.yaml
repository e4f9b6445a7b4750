description: 2D convolution of radius R
source: convolve.cl
params: {W: 1024, H: 1024, R: 2, BX: 16, BY: 16}
global: [W, H]
local: [BX, BY]
args:
  src: {count: W * H, fill: random}
  taps: {count: (2 * R + 1) * (2 * R + 1), fill: random}
  dst: {count: W * H}
outputs: [dst]
strategies:
  global: {kernel: convolve_global}
  constant: {kernel: convolve_constant}
  local: {kernel: convolve_local}
  image:
    kernel: convolve_image
    args:
      src: {image: [W, H], format: R float, fill: random}
cases:
  - {R: 1}
  - {R: 3}
