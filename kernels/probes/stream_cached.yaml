description: Many passes with one element for each work-item, over a footprint that a shared cache may hold
source: stream.cl
params: {UNITS: 4, SIZE: 256, COUNT: "round_up(UNITS * 65536 / ARRAYS / BYTES, 1024) + 1024"}
global: [COUNT, 32]
local: [SIZE, 1]
args:
  in: {count: COUNT, fill: 1}
  out: {count: COUNT}
  flag: {count: 1}
strategies:
  read4: {kernel: read_one, params: {BYTES: 4, ARRAYS: 1}}
  read16: {kernel: read_one, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  write4: {kernel: write_one, params: {BYTES: 4, ARRAYS: 1}}
  write16: {kernel: write_one, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  copy4: {kernel: copy_one, params: {BYTES: 4, ARRAYS: 2}}
  copy16: {kernel: copy_one, options: -DWIDE, params: {BYTES: 16, ARRAYS: 2}}
cases: [
  {SIZE: 256}, {SIZE: 512}, {SIZE: 1024}]
