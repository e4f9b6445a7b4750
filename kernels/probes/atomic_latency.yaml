description: Atomics and volatile reads in global memory that each wait for the one before, one on each unit
source: atomic.cl
kernel: in_global
params: {UNITS: 4, TRIPS: 16}
global: [UNITS]
local: [1]
args:
  counters: {count: UNITS * 256}
  out: {count: UNITS}
  mask: 0xffff
  stride: 256
  trips: TRIPS
strategies:
  add: {options: -DUSE_RESULT}
  read: {options: -DVOLATILE_READ}
cases: [
  {TRIPS: 32}, {TRIPS: 48}, {TRIPS: 64}, {TRIPS: 96}, {TRIPS: 128}]
