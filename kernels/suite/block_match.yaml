description: motion search between video frames by sums of absolute differences
source: block_match.cl
params: {W: 48, H: 32}
global: [W * 2, H * 2]
local: [16, 16]
args:
  frame: {count: W * H, fill: random}
  previous: {count: (W + 16) * (H + 16), fill: random}
  motion: {count: W * H / 64}
  width: W
outputs: [motion]
strategies:
  global: {kernel: match_global}
  local: {kernel: match_local}
  image:
    kernel: match_image
    args:
      previous: {image: [W + 16, H + 16], format: R unsigned_int8, fill: random}
cases:
  - {W: 128, H: 96}
  - {W: 720, H: 576}
  - {W: 3840, H: 2160}
