description: escape-time fractal, with loops of very uneven length
source: mandelbrot.cl
params: {W: 64, H: 48, SPAN: 3.0, LIMIT: 50}
args:
  picture: {count: W * H}
  width: W
  height: H
  span: SPAN
  limit: LIMIT
outputs: [picture]
strategies:
  global: {kernel: mandelbrot_global, global: [W, H], local: [16, 8]}
  rows: {kernel: mandelbrot_rows, global: [H * 64], local: [64]}
cases:
  - {W: 320, H: 240, LIMIT: 100}
  - {W: 1920, H: 1080, LIMIT: 256}
  - {W: 1024, H: 768, SPAN: 0.02, LIMIT: 2000}
  - {W: 7680, H: 4320, SPAN: 6.0, LIMIT: 32}
