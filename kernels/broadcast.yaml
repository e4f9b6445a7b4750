description: a program-scope table, read at SPREAD addresses at once
source: broadcast.cl
params: {N: 1048576, SIZE: 256, READS: 256, SPREAD: 1, STRIDE: 1}
global: [N]
local: [256]
args:
  table: {count: 4096, fill: iota}
  out: {count: N}
  reads: READS
outputs: [out]
strategies:
  global: {kernel: broadcast_global}
  constant: {kernel: broadcast_constant}
  local:
    source: lookup.cl
    kernel: lookup_local
    args:
      copy: {count: SIZE}
cases:
  - {N: 65536, SPREAD: 1}
  - {N: 65536, SPREAD: 32}
