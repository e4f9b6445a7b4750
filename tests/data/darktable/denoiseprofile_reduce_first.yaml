source: denoiseprofile.cl
kernel: denoiseprofile_reduce_first
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH, HEIGHT]
local: [16, 16]
args:
  in: {image: [WIDTH, HEIGHT], format: RGBA float, fill: random}
  width: WIDTH
  height: HEIGHT
  accu: {count: WIDTH / 16 * (HEIGHT / 16)}
  buffer: {count: 256}
