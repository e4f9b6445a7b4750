description: sparse matrix times vector, with rows of uneven length
source: spmv.cl
params: {ROWS: 500, PITCH: 32, BAND: 100, GROUP: 128, LANES: 16}
global: ["round_up(ROWS, GROUP)"]
local: [GROUP]
args:
  values: {count: ROWS * PITCH, fill: random}
  distances: {count: ROWS * PITCH, fill: random, range: [0, BAND]}
  lengths: {count: ROWS, fill: random, range: [1, PITCH + 1]}
  x: {count: ROWS, fill: random}
  y: {count: ROWS}
  rows: ROWS
  pitch: PITCH
outputs: [y]
strategies:
  global: {kernel: spmv_global}
  local: {kernel: spmv_local, global: ["round_up(ROWS * LANES, GROUP)"]}
cases:
  - {ROWS: 5000, PITCH: 200, BAND: 5000}
  - {ROWS: 60000, PITCH: 32, BAND: 500}
  - {ROWS: 1000000, PITCH: 48, BAND: 2000}
  - {ROWS: 4000000, PITCH: 12, BAND: 4000000}
