description: edit distance from a query to many DNA sequences
source: edit_distance.cl
params: {N: 100, LENGTH: 24}
global: ["round_up(N, 128)"]
local: [128]
args:
  sequences: {count: N * LENGTH, fill: random, range: [0, 4]}
  query: {count: LENGTH, fill: random, range: [0, 4]}
  distances: {count: N}
  scratch: {count: N * LENGTH}
  n: N
outputs: [distances]
strategies:
  global: {kernel: edit_global}
  private: {kernel: edit_private}
  local: {kernel: edit_local, global: [N * LENGTH], local: [LENGTH]}
cases:
  - {N: 500, LENGTH: 64}
  - {N: 30000, LENGTH: 120}
  - {N: 1000000, LENGTH: 24}
