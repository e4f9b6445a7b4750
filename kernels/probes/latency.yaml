description: The latency of the nearest level of each kind of memory
source: [spaces.cl, chase.cl]
kernel: chase
params: {TRIPS: 256}
global: [1]
local: [1]
args:
  data: {count: 16, fill: iota}
  out: {count: 1}
  trips: TRIPS
strategies:
  global: {options: -DTYPE=uint}
  read_only: {options: -DTYPE=uint -DIN_READ_ONLY}
  local: {options: -DTYPE=uint -DIN_LOCAL, args: {data: {count: 16}}}
  constant: {options: -DTYPE=uint -DIN_CONSTANT}
  table: {options: -DTYPE=uint -DIN_TABLE=COUNT256}
cases: [
  {TRIPS: 256}, {TRIPS: 320}, {TRIPS: 384}, {TRIPS: 448}, {TRIPS: 512}, {TRIPS: 576}, {TRIPS: 640},
  {TRIPS: 704}, {TRIPS: 768}, {TRIPS: 832}, {TRIPS: 896}, {TRIPS: 960}]
