source: idioms.cl
params: {W: 64, H: 32}
global: [W, H]
local: [16, 8]
args:
  in: {count: W * H, fill: random, range: [0, 100]}
  table: {values: [1, 2, 3, 5, 8, 0]}
  out: {count: W * H}
  w: W
  h: H
strategies:
  search: {kernel: search}
  flag: {kernel: flag}
  walking_pointer: {kernel: walking_pointer}
  grid_stride: {kernel: grid_stride}
  early_return: {kernel: early_return}
  zero_border: {kernel: zero_border}
  wrapped: {kernel: wrapped}
  mirrored: {kernel: mirrored}
  halved: {kernel: halved}
  bytes: {kernel: bytes}
  vectors: {kernel: vectors}
  triangle: {kernel: triangle}
  bisection: {kernel: bisection}
  reversed_tile: {kernel: reversed_tile}
  flat_copy: {kernel: flat_copy}
  edges_apart: {kernel: edges_apart}
  refilled: {kernel: refilled}
  leader_copies: {kernel: leader_copies}
  two_halves: {kernel: two_halves}
  asynchronous: {kernel: asynchronous}
