source: gaussian.cl
kernel: gaussian_transpose_4c
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH, HEIGHT]
local: [16, 16]
args:
  in: {count: WIDTH * HEIGHT, fill: random}
  out: {count: WIDTH * HEIGHT}
  width: WIDTH
  height: HEIGHT
  blocksize: 16
  buffer: {count: 16 * 17}
