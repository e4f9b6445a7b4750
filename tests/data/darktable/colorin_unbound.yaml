source: basic.cl
kernel: colorin_unbound
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH, HEIGHT]
args:
  in: {image: [WIDTH, HEIGHT], format: RGBA float, fill: random}
  out: {image: [WIDTH, HEIGHT], format: RGBA float}
  width: WIDTH
  height: HEIGHT
  cmat: {count: 9, fill: random}
  lmat: {count: 9, fill: random}
  lutr: {image: [256, 256], format: R float, fill: random}
  lutg: {image: [256, 256], format: R float, fill: random}
  lutb: {image: [256, 256], format: R float, fill: random}
  blue_mapping: 0
  a: {count: 3, fill: random}
