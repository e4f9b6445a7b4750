description: greedy nearest-neighbour search on a graph of byte vectors
source: graph_search.cl
params: {NODES: 500, QUERIES: 128, PARTS: 2, HOPS: 4}
global: [QUERIES]
local: [128]
args:
  points: {count: NODES * PARTS, fill: random}
  links: {count: NODES * 8, fill: random, range: [0, NODES]}
  queries: {count: QUERIES * PARTS, fill: random}
  entries: {count: QUERIES, fill: random, range: [0, NODES]}
  answers: {count: QUERIES}
outputs: [answers]
strategies:
  global: {kernel: walk_global}
  private: {kernel: walk_private}
  local: {kernel: walk_local, global: [QUERIES * 8]}
cases:
  - {NODES: 50000, QUERIES: 1024, PARTS: 6, HOPS: 16}
  - {NODES: 200000, QUERIES: 65536, PARTS: 1, HOPS: 8}
  - {NODES: 4000000, QUERIES: 196608, PARTS: 4, HOPS: 20}
