source: basic.cl
kernel: flip
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH, HEIGHT]
args:
  in: {image: [WIDTH, HEIGHT], format: RGBA float, fill: random}
  out: {image: [HEIGHT, WIDTH], format: RGBA float}
  width: WIDTH
  height: HEIGHT
  orientation: 5
