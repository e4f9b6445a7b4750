description: volume rendering with trilinear samples and early exits
source: raycast.cl
params: {SIZE: 32, SIDE: 16, OPACITY: 0.02}
global: [SIZE, SIZE]
local: [16, 8]
args:
  volume: {count: SIDE * SIDE * SIDE, fill: random}
  picture: {count: SIZE * SIZE}
  side: SIDE
  opacity: OPACITY
outputs: [picture]
tolerance: 0.02  # samplers interpolate with few bits
strategies:
  global: {kernel: raycast_global}
  image:
    kernel: raycast_image
    args:
      volume: {image: [SIDE, SIDE, SIDE], format: R unorm_int8, fill: random}
cases:
  - {SIZE: 128, SIDE: 64}
  - {SIZE: 1024, SIDE: 128}
  - {SIZE: 2048, SIDE: 256, OPACITY: 0.5}
  - {SIZE: 768, SIDE: 600}
