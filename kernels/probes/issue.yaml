description: Arithmetic with few warps on a compute unit
source: arithmetic.cl
options: -DTYPE=float -DSTEP=MULTIPLY_ADD
params: {UNITS: 4, EACH: 1}
global: [UNITS * EACH * 32]
local: [32]
args:
  seed: {count: 36, fill: random}
  out: {count: UNITS * EACH * 32}
  trips: 256
strategies:
  parallel: {kernel: parallel}
  serial: {kernel: serial}
cases: [
  {EACH: 1}, {EACH: 2}, {EACH: 4}, {EACH: 8}, {EACH: 16}, {EACH: 32}]
