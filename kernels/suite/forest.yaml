description: inference with a forest of decision trees
source: forest.cl
params: {N: 512, TREES: 5, DEPTH: 6, GROUP: 256}
global: [N]
local: [GROUP]
args:
  nodes: {count: TREES * (2 << DEPTH), fill: random}
  samples: {count: N * 16, fill: random}
  scores: {count: N}
  trees: TREES
outputs: [scores]
strategies:
  global: {kernel: forest_global}
  private: {kernel: forest_private}
  local: {kernel: forest_local}
cases:
  - {N: 2048, TREES: 50, GROUP: 64}
  - {N: 262144, TREES: 100, DEPTH: 11}
  - {N: 6291456, TREES: 12}
