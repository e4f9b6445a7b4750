description: a dense low-rank product sampled at a sparse matrix's entries
source: sampled_product.cl
params: {ROWS: 64, COLUMNS: 128, PER_ROW: 6, RANK: 16}
global: [ROWS * PER_ROW]
local: [128]
args:
  left: {count: ROWS * RANK, type: float, fill: random, range: [-1, 1]}
  right: {count: COLUMNS * RANK, type: float, fill: random, range: [-1, 1]}
  columns: {count: ROWS * PER_ROW, fill: random, range: [0, COLUMNS]}
  scores: {count: ROWS * PER_ROW}
outputs: [scores]
strategies:
  global: {kernel: sampled_global}
  vector: {kernel: sampled_vector}
  local: {kernel: sampled_local}
  image:
    kernel: sampled_image
    args:
      right: {image: [16 * RANK, COLUMNS / 64], format: RGBA float, fill: random, range: [-1, 1]}
cases:
  - {ROWS: 1024, COLUMNS: 1024, PER_ROW: 10, RANK: 32}
  - {ROWS: 16384, COLUMNS: 16384, PER_ROW: 48, RANK: 128}
  - {ROWS: 262144, COLUMNS: 786432, PER_ROW: 20, RANK: 64}
