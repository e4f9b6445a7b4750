description: edge-preserving blur with an exponential for each neighbour
source: bilateral.cl
params: {W: 40, H: 30, RADIUS: 2}
global: ["round_up(W, 16)", "round_up(H, 16)"]
local: [16, 16]
args:
  src: {count: W * H, fill: random}
  dst: {count: W * H}
  width: W
  height: H
  radius: RADIUS
  tile: {count: (16 + 2 * RADIUS) * (16 + 2 * RADIUS)}
outputs: [dst]
strategies:
  global: {kernel: bilateral_global}
  local: {kernel: bilateral_local}
  image:
    kernel: bilateral_image
    args:
      src: {image: [W, H], format: RGBA unorm_int8, fill: random}
cases:
  - {W: 200, H: 150, RADIUS: 3}
  - {W: 1280, H: 720, RADIUS: 10}
  - {W: 4000, H: 3000, RADIUS: 2}
