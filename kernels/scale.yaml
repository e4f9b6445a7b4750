description: doubling an array, in place or into another
source: scale.cl
params: {N: 1048576, STRIDE: 1, GROUP: 256}
global: [N / STRIDE]
local: [GROUP]
args:
  c: {count: N}
  d: {count: N}
strategies:
  in_place: {kernel: scale_in_place}
  copy: {kernel: scale_copy}
  copy4:
    kernel: scale_copy4
    global: [N / STRIDE / 4]
    args: {c: {count: N / 4}, d: {count: N / 4}}
cases:
  - {N: 65536}
