description: option prices on a binomial tree, in double precision
source: binomial.cl
params: {N: 100, STEPS: 31}
global: ["round_up(N, 128)"]
local: [128]
args:
  options: {count: N, fill: random}
  prices: {count: N}
  scratch: {count: N * (STEPS + 1)}
  n: N
outputs: [prices]
strategies:
  global: {kernel: binomial_global}
  private: {kernel: binomial_private}
  local: {kernel: binomial_local, global: [N * (STEPS + 1)], local: [STEPS + 1]}
cases:
  - {N: 1000, STEPS: 127}
  - {N: 30000, STEPS: 63}
  - {N: 500000, STEPS: 31}
