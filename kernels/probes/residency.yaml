description: EACH groups for each compute unit; the time doubles when they no longer all fit
source: [spaces.cl, chase.cl]
kernel: reside
options: -DTYPE=uint
params:
  UNITS: 4
  SIZE: 1
  EACH: 1
  PAD: 256
  LINES: 3840  # for each compute unit, so that the footprint is the same in every case
  TRIPS: LINES / 4 / EACH
global: [UNITS * EACH * SIZE]
local: [SIZE]
args:
  data: {count: UNITS * LINES * 32, fill: iota}
  out: {count: 1}
  pad: {count: PAD / 4}
  drift: 0
  trips: TRIPS
strategies:
  short: {}
  long: {params: {LINES: 5760}}
cases: [
  {EACH: 1}, {EACH: 2}, {EACH: 3}, {EACH: 4}, {EACH: 6}, {EACH: 8}, {EACH: 10}, {EACH: 12}, {EACH: 16},
  {EACH: 20}, {EACH: 24}, {EACH: 32}, {EACH: 40}, {EACH: 48}, {EACH: 64}, {EACH: 80}, {EACH: 96},
  {SIZE: 256, EACH: 1}, {SIZE: 256, EACH: 2}, {SIZE: 256, EACH: 3}, {SIZE: 256, EACH: 4},
  {SIZE: 256, EACH: 5}, {SIZE: 256, EACH: 6}, {SIZE: 256, EACH: 7}, {SIZE: 256, EACH: 8},
  {SIZE: 256, EACH: 9}, {SIZE: 256, EACH: 10}, {SIZE: 256, EACH: 11}, {SIZE: 256, EACH: 12},
  {SIZE: 256, EACH: 14}, {SIZE: 256, EACH: 16}, {SIZE: 256, EACH: 20}, {EACH: 8, PAD: 1024},
  {EACH: 8, PAD: 2048}, {EACH: 8, PAD: 3072}, {EACH: 8, PAD: 4096}, {EACH: 8, PAD: 5120},
  {EACH: 8, PAD: 6144}, {EACH: 8, PAD: 7168}, {EACH: 8, PAD: 8192}, {EACH: 8, PAD: 10240},
  {EACH: 8, PAD: 12288}, {EACH: 8, PAD: 14336}, {EACH: 8, PAD: 16384}, {EACH: 8, PAD: 18432},
  {EACH: 8, PAD: 20480}, {EACH: 8, PAD: 22528}, {EACH: 8, PAD: 24576}, {EACH: 8, PAD: 26624},
  {EACH: 8, PAD: 27648}, {EACH: 8, PAD: 28672}, {EACH: 8, PAD: 30720}, {EACH: 8, PAD: 32768}]
