description: a table argument, read at SPREAD addresses at once
source: lookup.cl
params: {N: 1048576, SIZE: 256, READS: 64, SPREAD: 1, STRIDE: 1}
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
  - {N: 65536, READS: 512, SPREAD: 32}
