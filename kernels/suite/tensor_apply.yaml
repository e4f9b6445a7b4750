description: a tensor-product derivative on spectral elements
source: tensor_apply.cl
params: {ELEMENTS: 6, ORDER: 5}
global: [ORDER, ORDER, ELEMENTS]
local: [ORDER, ORDER, 1]
args:
  field: {count: ELEMENTS * ORDER * ORDER * ORDER, fill: random}
  matrix: {count: ORDER * ORDER, fill: random, range: [-1, 1]}
  geometry: {count: ELEMENTS, fill: random}
  result: {count: ELEMENTS * ORDER * ORDER * ORDER}
outputs: [result]
strategies:
  global: {kernel: apply_global}
  local: {kernel: apply_local}
  constant: {kernel: apply_constant}
  private: {kernel: apply_private}
cases:
  - {ELEMENTS: 216, ORDER: 6}
  - {ELEMENTS: 4096, ORDER: 8}
  - {ELEMENTS: 27000, ORDER: 12}
