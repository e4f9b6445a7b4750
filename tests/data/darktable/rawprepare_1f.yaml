source: basic.cl
kernel: rawprepare_1f
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH, HEIGHT]
args:
  in: {image: [WIDTH, HEIGHT], format: R unsigned_int16, fill: random}
  out: {image: [WIDTH, HEIGHT], format: R float}
  width: WIDTH
  height: HEIGHT
  cx: 0
  cy: 0
  sub: {count: 4, fill: 512}
  div: {count: 4, fill: 15000}
  rx: 0
  ry: 0
