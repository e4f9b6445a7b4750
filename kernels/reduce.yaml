description: a sum for each work-group
source: reduce.cl
params: {N: 4194304, GROUP: 256, EACH: 1}
global: [N / EACH]
local: [GROUP]
args:
  src: {count: N, fill: random}
  sums: {count: N / EACH / GROUP}
  spare: {count: N / EACH}
outputs: [sums]
strategies:
  global: {kernel: reduce_global}
  local: {kernel: reduce_local}
  local_strided: {kernel: reduce_strided}
cases:
  - {EACH: 64}
