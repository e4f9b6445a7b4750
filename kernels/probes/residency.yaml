description: EACH groups for each compute unit; the time doubles when they no longer all fit
source: [spaces.cl, chase.cl]
kernel: reside
options: -DTYPE=uint
params:
  UNITS: 4
  SIZE: 1
  EACH: 1
  PAD: 256
  BLOCKS: 131072
  # A step near the golden section that shares no factor with the ring's size.
  STRIDE: BLOCKS * 5 / 8 / 210 * 210 + 11
global: [UNITS * EACH * SIZE]
local: [SIZE]
args:
  data: {count: BLOCKS * 16, fill: iota}
  out: {count: 1}
  pad: {count: PAD / 4}
  words: BLOCKS * 16
  step: STRIDE * 16
  gap: 509 * STRIDE % BLOCKS
  trips: 62
cases: [
  {SIZE: 1, EACH: 1}, {SIZE: 1, EACH: 2}, {SIZE: 1, EACH: 3}, {SIZE: 1, EACH: 4}, {SIZE: 1, EACH: 6},
  {SIZE: 1, EACH: 8}, {SIZE: 1, EACH: 10}, {SIZE: 1, EACH: 12}, {SIZE: 1, EACH: 16}, {SIZE: 1, EACH: 20},
  {SIZE: 1, EACH: 24}, {SIZE: 1, EACH: 32}, {SIZE: 1, EACH: 40}, {SIZE: 1, EACH: 48}, {SIZE: 1, EACH: 64},
  {SIZE: 1, EACH: 80}, {SIZE: 1, EACH: 96}, {SIZE: 256, EACH: 1}, {SIZE: 256, EACH: 2}, {SIZE: 256, EACH: 3},
  {SIZE: 256, EACH: 4}, {SIZE: 256, EACH: 5}, {SIZE: 256, EACH: 6}, {SIZE: 256, EACH: 7},
  {SIZE: 256, EACH: 8}, {SIZE: 256, EACH: 9}, {SIZE: 256, EACH: 10}, {SIZE: 256, EACH: 11},
  {SIZE: 256, EACH: 12}, {SIZE: 256, EACH: 14}, {SIZE: 256, EACH: 16}, {SIZE: 256, EACH: 20},
  {EACH: 8, PAD: 1024}, {EACH: 8, PAD: 2048}, {EACH: 8, PAD: 3072}, {EACH: 8, PAD: 4096},
  {EACH: 8, PAD: 5120}, {EACH: 8, PAD: 6144}, {EACH: 8, PAD: 7168}, {EACH: 8, PAD: 8192},
  {EACH: 8, PAD: 10240}, {EACH: 8, PAD: 12288}, {EACH: 8, PAD: 14336}, {EACH: 8, PAD: 16384},
  {EACH: 8, PAD: 18432}, {EACH: 8, PAD: 20480}, {EACH: 8, PAD: 22528}, {EACH: 8, PAD: 24576},
  {EACH: 8, PAD: 26624}, {EACH: 8, PAD: 27648}, {EACH: 8, PAD: 28672}, {EACH: 8, PAD: 30720},
  {EACH: 8, PAD: 32768}]
