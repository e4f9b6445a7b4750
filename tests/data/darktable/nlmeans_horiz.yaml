source: nlmeans.cl
kernel: nlmeans_horiz
params: {WIDTH: 6000, HEIGHT: 4000, PATCH: 2}
global: ["round_up(WIDTH, 256)", HEIGHT]
local: [256, 1]
args:
  U4_in: {count: WIDTH * HEIGHT, fill: random}
  U4_out: {count: WIDTH * HEIGHT}
  width: WIDTH
  height: HEIGHT
  q: [3, -2]
  P: PATCH
  buffer: {count: 256 + 2 * PATCH}
