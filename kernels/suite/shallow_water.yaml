description: a finite-volume step of the shallow-water equations, with dry cells
source: shallow_water.cl
params: {W: 64, H: 32}
global: [W, H]
local: [16, 16]
args:
  cells: {count: W * H, fill: random}
  next: {count: W * H}
  dt: 0.01
outputs: [next]
strategies:
  global: {kernel: water_global}
  local: {kernel: water_local}
  image:
    kernel: water_image
    args:
      cells: {image: [W, H], format: RGBA float, fill: random}
  private: {kernel: water_private, global: [W, H / 8], local: [64, 2]}
cases:
  - {W: 192, H: 128}
  - {W: 1024, H: 768}
  - {W: 4096, H: 3072}
