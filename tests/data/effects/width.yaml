# Each strategy does the same work at every WIDTH.
source: width.cl
params: {WIDTH: 1, N: 4194304}
global: [N / WIDTH]
local: [128]
args:
  in: {count: 16 * N / WIDTH}
  out: {count: N}
strategies:
  read: {kernel: width_read}
  arithmetic: {kernel: width_arithmetic}
