description: the assignment step of k-means clustering
source: kmeans.cl
params: {N: 1000, CLUSTERS: 10, GROUP: 256}
global: ["round_up(N, GROUP)"]
local: [GROUP]
args:
  points: {count: N, fill: random}
  centres: {count: CLUSTERS, fill: random}
  labels: {count: N}
  members: {count: CLUSTERS}
  n: N
  clusters: CLUSTERS
  copies: {count: CLUSTERS}
  own: {count: CLUSTERS}
outputs: [labels, members]
strategies:
  global: {kernel: kmeans_global}
  local: {kernel: kmeans_local}
cases:
  - {N: 5000, CLUSTERS: 200, GROUP: 64}
  - {N: 300000, CLUSTERS: 6}
  - {N: 500000, CLUSTERS: 1000}
  - {N: 6000000, CLUSTERS: 100}
