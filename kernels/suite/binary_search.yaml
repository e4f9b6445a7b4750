description: random queries in a sorted array
source: binary_search.cl
params: {N: 1000, SIZE: 5000, GROUP: 256}
global: ["round_up(N, GROUP)"]
local: [GROUP]
args:
  keys: {count: SIZE, fill: iota}
  queries: {count: N, fill: random, range: [0, SIZE]}
  found: {count: N}
  size: SIZE
  n: N
outputs: [found]
strategies:
  global: {kernel: search_global}
  local: {kernel: search_local}
  four_way: {kernel: search_four_way}
cases:
  - {N: 10000, SIZE: 1000000}
  - {N: 4000000, SIZE: 20000}
  - {N: 4000000, SIZE: 60000000}
