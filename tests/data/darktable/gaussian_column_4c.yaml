source: gaussian.cl
kernel: gaussian_column_4c
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH]
args:
  in: {count: WIDTH * HEIGHT, fill: random}
  out: {count: WIDTH * HEIGHT}
  width: WIDTH
  height: HEIGHT
  a0: 0.1
  a1: 0.05
  a2: 0.1
  a3: -0.05
  b1: -1.4
  b2: 0.5
  coefp: 0.5
  coefn: 0.5
  Labmax: [100, 128, 128, 1]
  Labmin: [0, -128, -128, 0]
