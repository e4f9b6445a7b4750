description: Streams from DRAM by EACH groups on a compute unit, too few to hide the latency
source: stream.cl
params:
  UNITS: 4
  GROUP: 64
  LARGEST_MB: 32
  EACH: 1
  TRIPS: (LARGEST_MB << 19) / ARRAYS / BYTES / (4 * UNITS * EACH * GROUP)
  COUNT: UNITS * EACH * GROUP * 4 * TRIPS
global: [UNITS * EACH * GROUP]
local: [GROUP]
args:
  in: {count: COUNT, fill: 1}
  out: {count: COUNT}
  flag: {count: 1}
  trips: TRIPS
strategies:
  read4: {kernel: read_many, params: {BYTES: 4, ARRAYS: 1}}
  read16: {kernel: read_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  copy4: {kernel: copy_many, params: {BYTES: 4, ARRAYS: 2}}
  copy16: {kernel: copy_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 2}}
cases: [
  {EACH: 1}, {EACH: 2}, {EACH: 4}, {EACH: 8}]
