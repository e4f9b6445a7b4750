description: The rate of each kind of arithmetic
source: arithmetic.cl
kernel: parallel
params: {UNITS: 4, GROUP: 64, TRIPS: 32}
global: [UNITS * 2048]
local: [GROUP]
args:
  seed: {count: GROUP + 4, fill: random}
  out: {count: UNITS * 2048}
  trips: TRIPS
strategies:
  float: {options: -DTYPE=float -DSTEP=MULTIPLY_ADD}
  float4: {options: -DTYPE=float4 -DSTEP=MULTIPLY_ADD}
  double: {options: -DTYPE=double -DSTEP=MULTIPLY_ADD -DNEEDS_DOUBLE}
  half: {options: -DTYPE=half -DSTEP=MULTIPLY_ADD -DNEEDS_HALF}
  integer: {options: -DTYPE=uint -DSTEP=ADD_XOR}
  logic: {options: -DTYPE=uint -DSTEP=MIN_XOR}
  multiply: {options: -DTYPE=uint -DSTEP=MULTIPLY}
  convert: {options: -DTYPE=uint -DSTEP=CONVERT}
  to_float: {options: -DTYPE=uint -DSTEP=TO_FLOAT}
  special: {options: -DTYPE=float -DSTEP=ROOT}
cases: [
  {TRIPS: 16}, {TRIPS: 24}, {TRIPS: 32}, {TRIPS: 40}, {TRIPS: 48}, {TRIPS: 64}]
