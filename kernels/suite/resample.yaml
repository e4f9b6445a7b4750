description: polyphase sample-rate conversion of 16-bit stereo
source: resample.cl
params: {N: 1024, UP: 5, DOWN: 7, TAPS: 8}
global: [N]
local: [256]
args:
  src: {count: N * DOWN / UP + TAPS + 2, fill: random}
  bank: {count: UP * TAPS, fill: random, range: [-1000, 1000]}
  dst: {count: N}
outputs: [dst]
strategies:
  global: {kernel: resample_global}
  constant: {kernel: resample_constant}
  local: {kernel: resample_local}
  image:
    kernel: resample_image
    args:
      bank: {image: [TAPS / 4, UP], format: RGBA signed_int16, fill: random, range: [-1000, 1000]}
cases:
  - {N: 8192, UP: 3, DOWN: 1, TAPS: 64}
  - {N: 1048576, UP: 160, DOWN: 147, TAPS: 32}
  - {N: 33554432, UP: 2, DOWN: 3, TAPS: 24}
