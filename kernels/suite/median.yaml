description: median filter on a 12-bit picture
source: median.cl
params: {W: 50, H: 40, R: 2}
global: ["round_up(W, 16)", "round_up(H, 16)"]
local: [16, 16]
args:
  src: {count: W * H, fill: random, range: [0, 4096]}
  dst: {count: W * H}
  width: W
  height: H
outputs: [dst]
strategies:
  global: {kernel: median_global}
  local: {kernel: median_local}
  private: {kernel: median_private}
cases:
  - {W: 160, H: 120}
  - {W: 1920, H: 1080}
  - {W: 6000, H: 4000, R: 1}
