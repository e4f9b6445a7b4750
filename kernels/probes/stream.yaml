description: Streams with one element for each work-item, over 1 / PART of the largest footprint
source: stream.cl
params:
  LARGEST_MB: 32
  SIZE: 256
  PART: 1
  COUNT: round_up((LARGEST_MB << 20) / PART / ARRAYS / BYTES - 1023, 1024)
global: [COUNT]
local: [SIZE]
args:
  in: {count: COUNT, fill: 1}
  other: {count: COUNT, fill: 1}
  out: {count: COUNT}
  flag: {count: 1}
strategies:
  read4: {kernel: read_one, params: {BYTES: 4, ARRAYS: 1}}
  read16: {kernel: read_one, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  write4: {kernel: write_one, params: {BYTES: 4, ARRAYS: 1}}
  write16: {kernel: write_one, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  copy4: {kernel: copy_one, params: {BYTES: 4, ARRAYS: 2}}
  copy16: {kernel: copy_one, options: -DWIDE, params: {BYTES: 16, ARRAYS: 2}}
  add4: {kernel: add_one, params: {BYTES: 4, ARRAYS: 3}}
  add16: {kernel: add_one, options: -DWIDE, params: {BYTES: 16, ARRAYS: 3}}
cases: [
  {PART: 1}, {PART: 2}, {PART: 4}, {PART: 32}, {PART: 64}, {PART: 128}, {PART: 512}, {PART: 2, SIZE: 512},
  {PART: 2, SIZE: 1024}]
