source: sharpen.cl
kernel: sharpen_hblur
params: {WIDTH: 6000, HEIGHT: 4000, R: 4, BLOCK: 256}
global: ["round_up(WIDTH, BLOCK)", HEIGHT]
local: [BLOCK, 1]
args:
  in: {image: [WIDTH, HEIGHT], format: RGBA float, fill: random}
  out: {image: [WIDTH, HEIGHT], format: RGBA float}
  m: {count: 2 * R + 1, fill: random}
  rad: R
  width: WIDTH
  height: HEIGHT
  blocksize: BLOCK
  buffer: {count: BLOCK + 2 * R}
