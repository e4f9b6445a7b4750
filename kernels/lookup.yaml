description: a table argument, read at SPREAD addresses at once
source: lookup.cl
params: {N: 65536, SIZE: 256, READS: 1024, SPREAD: 1, STRIDE: 1}
global: [N]
local: [256]
args:
  table: {count: SIZE, fill: random}
  out: {count: N}
  reads: READS
  copy: {count: SIZE}
outputs: [out]
strategies:
  global: {kernel: lookup_global}
  constant: {kernel: lookup_constant}
  local: {kernel: lookup_local}
cases:
  - {SPREAD: 32}
