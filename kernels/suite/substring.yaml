description: counting patterns in a text, with early exits
source: substring.cl
params: {N: 5000, LETTERS: 4, PATTERNS: 8, LENGTH: 4, GROUP: 256}
global: ["round_up(N, GROUP)"]
local: [GROUP]
args:
  text: {count: N, fill: random, range: [0, LETTERS]}
  wanted: {count: PATTERNS * LENGTH, fill: random, range: [0, LETTERS]}
  counts: {count: PATTERNS}
  n: N
  patterns: PATTERNS
  length: LENGTH
  window: {count: GROUP + LENGTH}
  found: {count: PATTERNS}
outputs: [counts]
strategies:
  global: {kernel: substring_global}
  local: {kernel: substring_local}
cases:
  - {N: 10000, PATTERNS: 100, LENGTH: 12}
  - {N: 2000000, PATTERNS: 16, LENGTH: 3}
  - {N: 5000000, PATTERNS: 64, LENGTH: 10}
  - {N: 100000000, LETTERS: 26, PATTERNS: 2, LENGTH: 6}
