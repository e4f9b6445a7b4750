source: memory.cl
params: {ITEMS: 128, GROUP: 64}
global: [ITEMS]
local: [GROUP]
args:
  in: {count: 32 * ITEMS, fill: random}
  table: {count: 32 * GROUP, fill: random}
  halves: {count: 32 * ITEMS, fill: random, range: [0, 31745]}  # from zero to infinity
  out: {count: 160 * ITEMS}
strategies:
  vectors: {kernel: vectors}
  half_storage: {kernel: half_storage}
  atomics: {kernel: atomics}
  copies: {kernel: copies, global: [16, 4, 2], local: [8, 4, 2]}
  work_items: {kernel: work_items, global: [6, 4, 10], local: [3, 2, 5]}
