description: Bandwidth against footprint, over as many passes as make the launch long enough
source: stream.cl
params:
  UNITS: 4
  GROUP: 64
  KB: 64
  TRIPS: 1
  COUNT: KB * 1024 / ARRAYS / BYTES
global: [COUNT / 4, "max(1, UNITS * 2048 / KB)"]
local: [GROUP, 1]
args:
  in: {count: COUNT, fill: 1}
  out: {count: COUNT}
  flag: {count: 1}
  trips: TRIPS
strategies:
  read16: {kernel: read_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  write16: {kernel: write_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  copy16: {kernel: copy_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 2}}
cases: [
  {KB: 32}, {KB: 64}, {KB: 128}, {KB: 192}, {KB: 256}, {KB: 384}, {KB: 512}, {KB: 768}, {KB: 1024},
  {KB: 1536}, {KB: 2048}, {KB: 3072}, {KB: 4096}, {KB: 6144}, {KB: 8192}, {KB: 12288}, {KB: 16384},
  {KB: 24576}, {KB: 32768}]
