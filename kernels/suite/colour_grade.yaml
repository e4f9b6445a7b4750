description: colour grading through a 3D table with trilinear interpolation
source: colour_grade.cl
params: {PIXELS: 1000, SIDE: 5, EACH: 2}
global: ["round_up(PIXELS / EACH, 256)"]
local: [256]
args:
  src: {count: PIXELS, fill: random}
  cube: {count: SIDE * SIDE * SIDE, fill: random}
  dst: {count: PIXELS}
  pixels: PIXELS
outputs: [dst]
tolerance: 0.02  # samplers interpolate with few bits
strategies:
  global: {kernel: grade_global}
  constant: {kernel: grade_constant}
  local: {kernel: grade_local}
  image:
    kernel: grade_image
    args:
      cube: {image: [SIDE, SIDE, SIDE], format: RGBA unorm_int8, fill: random}
cases:
  - {PIXELS: 65536, SIDE: 9, EACH: 1}
  - {PIXELS: 921600, SIDE: 21, EACH: 8}
  - {PIXELS: 8294400, SIDE: 13, EACH: 16}
