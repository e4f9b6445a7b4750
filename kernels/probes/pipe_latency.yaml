description: The latency of each kind of arithmetic
source: arithmetic.cl
kernel: serial
params: {TRIPS: 256}
global: [1]
local: [1]
args:
  seed: {count: 1, fill: random}
  out: {count: 1}
  trips: TRIPS
strategies:
  float: {options: -DTYPE=float -DSTEP=MULTIPLY_ADD}
  double: {options: -DTYPE=double -DSTEP=MULTIPLY_ADD -DNEEDS_DOUBLE}
  half: {options: -DTYPE=half -DSTEP=MULTIPLY_ADD -DNEEDS_HALF}
  integer: {options: -DTYPE=uint -DSTEP=ADD_XOR}
  logic: {options: -DTYPE=uint -DSTEP=MIN_XOR}
  multiply: {options: -DTYPE=uint -DSTEP=MULTIPLY}
  convert: {options: -DTYPE=uint -DSTEP=CONVERT}
  to_float: {options: -DTYPE=uint -DSTEP=TO_FLOAT}
  special: {options: -DTYPE=float -DSTEP=ROOT}
cases: [
  {TRIPS: 256}, {TRIPS: 320}, {TRIPS: 384}, {TRIPS: 448}, {TRIPS: 512}, {TRIPS: 576}, {TRIPS: 640},
  {TRIPS: 704}, {TRIPS: 768}, {TRIPS: 832}, {TRIPS: 896}, {TRIPS: 960}]
