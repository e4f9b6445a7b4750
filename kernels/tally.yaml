description: a small array for each work-item, indexed by data
source: tally.cl
params: {N: 65536, EACH: 64, BINS: 8, GROUP: 128}
global: [N]
local: [GROUP]
args:
  keys: {count: N * EACH, fill: random, range: [0, BINS]}
  out: {count: N}
outputs: [out]
strategies:
  private: {kernel: tally_indexed}
  registers: {kernel: tally_registers}
  local: {kernel: tally_local}
cases:
  - {BINS: 8}
