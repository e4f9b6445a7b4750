description: bilinear rotation of a colour picture, in groups that the driver picks
source: rotate.cl
params: {W: 64, H: 48, DEGREES: 30}
global: [W, H]
args:
  src: {count: W * H, fill: random}
  dst: {count: W * H}
  width: W
  height: H
  angle: DEGREES * 0.01745329
outputs: [dst]
tolerance: 0.02  # samplers interpolate with few bits
strategies:
  global: {kernel: rotate_global}
  image:
    kernel: rotate_image
    args:
      src: {image: [W, H], format: RGBA unorm_int8, fill: random}
cases:
  - {W: 512, H: 512}
  - {W: 1280, H: 720, DEGREES: 85}
  - {W: 4096, H: 4096, DEGREES: 3}
  - {W: 4096, H: 4096, DEGREES: 60}
