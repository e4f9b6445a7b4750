source: basic.cl
kernel: exposure
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH, HEIGHT]
args:
  in: {image: [WIDTH, HEIGHT], format: RGBA float, fill: random}
  out: {image: [WIDTH, HEIGHT], format: RGBA float}
  width: WIDTH
  height: HEIGHT
  black: 0.01
  scale: 1.5
