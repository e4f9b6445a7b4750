description: Arithmetic with 64-bit results among floats, which it may hold up
source: arithmetic.cl
kernel: mixed
params: {UNITS: 4, GROUP: 64, TRIPS: 32}
global: [UNITS * 2048]
local: [GROUP]
args:
  seed: {count: GROUP + 4, fill: random}
  out: {count: UNITS * 2048}
  trips: TRIPS
strategies:
  double: {options: -DTYPE=double -DSTEP=MULTIPLY_ADD -DNEEDS_DOUBLE}
  long_multiply: {options: -DTYPE=uint -DSTEP=MULTIPLY_HIGH}
cases: [
  {TRIPS: 16}, {TRIPS: 24}, {TRIPS: 32}, {TRIPS: 48}]
