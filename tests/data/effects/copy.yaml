source: copy.cl
params: {T: float, W: 4096, H: 4096, BX: 64, BY: 1}
global: [W, H]
local: [BX, BY]
args:
  in: {count: W * H + 1}
  out: {count: W * H + 1}
  counter: {count: 1}
  never: 0
strategies:
  plain: {kernel: copy_plain}
  shifted: {kernel: copy_shifted}
  swapped: {kernel: copy_swapped}
  atomic: {kernel: copy_with_atomic}
