source: demosaic_ppg.cl
kernel: ppg_demosaic_green
params: {WIDTH: 6000, HEIGHT: 4000}
global: [WIDTH, HEIGHT]
local: [16, 16]
args:
  in: {image: [WIDTH, HEIGHT], format: R float, fill: random}
  out: {image: [WIDTH, HEIGHT], format: RGBA float}
  width: WIDTH
  height: HEIGHT
  filters: 2492765332
  buffer: {count: 22 * 22}
