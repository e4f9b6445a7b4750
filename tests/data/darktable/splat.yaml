source: bilateral.cl
kernel: splat
params: {WIDTH: 6000, HEIGHT: 4000, SIGMA: 50}
global: [WIDTH, HEIGHT]
local: [16, 16]
args:
  in: {image: [WIDTH, HEIGHT], format: RGBA float, fill: random, range: [0, 100]}
  grid: {count: (WIDTH / SIGMA + 1) * (HEIGHT / SIGMA + 1) * 11}
  width: WIDTH
  height: HEIGHT
  sizex: WIDTH / SIGMA + 1
  sizey: HEIGHT / SIGMA + 1
  sizez: 11
  sigma_s: SIGMA
  sigma_r: 10
  gi: {count: 256}
  accum: {count: 8 * 256}
