description: Streams from DRAM with 4 * TRIPS elements for each work-item
source: stream.cl
params:
  GROUP: 64
  LARGEST_MB: 32
  PART: 1
  TRIPS: 1
  COUNT: (LARGEST_MB << 20) / PART / ARRAYS / BYTES
global: [COUNT / 4 / TRIPS]
local: [GROUP]
args:
  in: {count: COUNT, fill: 1}
  out: {count: COUNT}
  flag: {count: 1}
  trips: TRIPS
strategies:
  read4: {kernel: read_many, params: {BYTES: 4, ARRAYS: 1}}
  read16: {kernel: read_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  write4: {kernel: write_many, params: {BYTES: 4, ARRAYS: 1}}
  write16: {kernel: write_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  copy4: {kernel: copy_many, params: {BYTES: 4, ARRAYS: 2}}
  copy16: {kernel: copy_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 2}}
cases: [
  {PART: 1, TRIPS: 1}, {PART: 1, TRIPS: 4}, {PART: 1, TRIPS: 16}, {PART: 2, TRIPS: 1}, {PART: 2, TRIPS: 4},
  {PART: 2, TRIPS: 16}]
