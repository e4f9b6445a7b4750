description: backtracking count of N-queens solutions with an explicit stack
source: queens.cl
params: {BOARD: 8, FIXED: 2, STARTS: 64}  # STARTS is BOARD to the power FIXED
global: ["round_up(STARTS, 128)"]
local: [128]
args:
  total: {count: 1}
  starts: STARTS
  stacks: {count: STARTS * (BOARD - FIXED)}
outputs: [total]
strategies:
  global: {kernel: queens_global}
  local: {kernel: queens_local}
  private: {kernel: queens_private}
cases:
  - {BOARD: 10, FIXED: 3, STARTS: 1000}
  - {BOARD: 12, FIXED: 5, STARTS: 248832}
  - {BOARD: 14, FIXED: 5, STARTS: 537824}
