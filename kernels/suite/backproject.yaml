description: tomographic back-projection with linear interpolation
source: backproject.cl
params: {SIDE: 32, ANGLES: 20}
global: [SIDE, SIDE]
local: [16, 16]
args:
  sinogram: {count: SIDE * 3 / 2 * ANGLES, fill: random}
  slice: {count: SIDE * SIDE}
  angles: ANGLES
  detectors: SIDE * 3 / 2
  directions: {count: ANGLES}
outputs: [slice]
tolerance: 0.01  # samplers interpolate with few bits
strategies:
  global: {kernel: backproject_global}
  local: {kernel: backproject_local}
  image:
    kernel: backproject_image
    args:
      sinogram: {image: [SIDE * 3 / 2, ANGLES], format: R float, fill: random}
cases:
  - {SIDE: 128, ANGLES: 90}
  - {SIDE: 512, ANGLES: 360}
  - {SIDE: 2048, ANGLES: 500}
