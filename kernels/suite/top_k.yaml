description: the largest few scores of each column, sorted
source: top_k.cl
params: {ROWS: 50, COLUMNS: 200, KEPT: 8, GROUP: 128}
global: ["round_up(COLUMNS, GROUP)"]
local: [GROUP]
args:
  scores: {count: ROWS * COLUMNS, fill: random}
  best: {count: KEPT * COLUMNS}
  rows: ROWS
  columns: COLUMNS
outputs: [best]
strategies:
  private: {kernel: top_private}
  local: {kernel: top_local}
  registers: {kernel: top_registers}
cases:
  - {ROWS: 1000, COLUMNS: 2000, KEPT: 10}
  - {ROWS: 40, COLUMNS: 200000, KEPT: 5}
  - {ROWS: 600, COLUMNS: 200000, KEPT: 32}
