description: Shell sort of many short lists of unequal length
source: shell_sort.cl
params: {LISTS: 128, LONGEST: 30}
global: [LISTS]
local: [128]
args:
  keys: {count: LISTS * LONGEST, fill: random}
  lengths: {count: LISTS, fill: random, range: [LONGEST / 2, LONGEST + 1]}
  sorted: {count: LISTS * LONGEST}
  work: {count: LISTS * LONGEST}
outputs: [sorted]
strategies:
  global: {kernel: sort_global}
  rows: {kernel: sort_rows}
  local: {kernel: sort_local}
  private: {kernel: sort_private}
cases:
  - {LISTS: 65536, LONGEST: 10}
  - {LISTS: 4096, LONGEST: 160}
  - {LISTS: 786432, LONGEST: 40}
