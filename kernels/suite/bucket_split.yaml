description: the classifying pass of a sample sort, with contended bucket counts
source: bucket_split.cl
params: {N: 2000, LEVELS: 4, EACH: 4}
global: ["round_up(N / EACH, 256)"]
local: [256]
args:
  keys: {count: N, fill: random}
  splitters: {count: 1 << LEVELS, fill: random, range: [20000, 45000]}
  buckets: {count: N}
  sizes: {count: 1 << LEVELS}
  n: N
outputs: [buckets, sizes]
strategies:
  global: {kernel: split_global}
  local_counts: {kernel: split_local_counts}
  constant: {kernel: split_constant}
  local: {kernel: split_local}
cases:
  - {N: 30000, LEVELS: 6, EACH: 2}
  - {N: 2000000, LEVELS: 7, EACH: 8}
  - {N: 20000000, LEVELS: 11, EACH: 64}
