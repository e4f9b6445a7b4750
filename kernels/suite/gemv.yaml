description: dense matrix times vector, in double precision
source: gemv.cl
params: {ROWS: 100, COLUMNS: 200, GROUP: 128}
global: ["round_up(ROWS, GROUP)"]
local: [GROUP]
args:
  matrix: {count: ROWS * COLUMNS, fill: random}
  x: {count: COLUMNS, fill: random}
  y: {count: ROWS}
  rows: ROWS
  columns: COLUMNS
  parts: {count: GROUP}
outputs: [y]
strategies:
  global: {kernel: gemv_global}
  vector: {kernel: gemv_vector}
  local: {kernel: gemv_local, global: [ROWS * GROUP]}
cases:
  - {ROWS: 1000, COLUMNS: 1000}
  - {ROWS: 6000, COLUMNS: 8192, GROUP: 256}
  - {ROWS: 400000, COLUMNS: 100, GROUP: 64}
