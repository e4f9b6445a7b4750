description: One pass over about as much as a large last cache holds, so that only the previous launch can hit
source: stream.cl
params: {GROUP: 64, MB: 16, TRIPS: 1, COUNT: (MB << 20) / ARRAYS / BYTES}
global: [COUNT / 4]
local: [GROUP]
args:
  in: {count: COUNT, fill: 1}
  out: {count: COUNT}
  flag: {count: 1}
  trips: TRIPS
strategies:
  read16: {kernel: read_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  write16: {kernel: write_many, options: -DWIDE, params: {BYTES: 16, ARRAYS: 1}}
  copy4: {kernel: copy_many, params: {BYTES: 4, ARRAYS: 2}}
cases: [
  {MB: 8}, {MB: 12}, {MB: 16}, {MB: 20}, {MB: 24}, {MB: 28}, {MB: 32}, {MB: 36}, {MB: 40}, {MB: 44},
  {MB: 48}, {MB: 52}, {MB: 56}, {MB: 64}, {MB: 72}, {MB: 80}, {MB: 96}, {MB: 128}]
