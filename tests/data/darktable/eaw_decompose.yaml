source: atrous.cl
kernel: eaw_decompose
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH, HEIGHT]
args:
  in: {image: [WIDTH, HEIGHT], format: RGBA float, fill: random}
  coarse: {image: [WIDTH, HEIGHT], format: RGBA float}
  detail: {image: [WIDTH, HEIGHT], format: RGBA float}
  width: WIDTH
  height: HEIGHT
  scale: 3
  sharpen: 0.5
  filter: {count: 25, fill: random}
