description: Latency against footprint in constant memory
source: [spaces.cl, chase.cl]
kernel: walk
params:
  UNITS: 4
  BYTES: 256
  BLOCKS: BYTES / 64
  # The golden section, made to share no factor with the ring's size.
  STRIDE: BLOCKS * 618034 / 6000000 * 6 + 1
  STEPS: 16384
global: [UNITS]
local: [1]
args:
  data: {count: BLOCKS * 16, fill: iota}
  out: {count: UNITS}
  words: BLOCKS * 16
  step: STRIDE * 16
  gap: 0
  apart: 0
  trips: STEPS / 16
strategies:
  constant: {options: -DTYPE=uint -DIN_CONSTANT}
  table: {options: -DTYPE=uint -DIN_TABLE=COUNT8192}
cases: [
  {BYTES: 256}, {BYTES: 384}, {BYTES: 512}, {BYTES: 768}, {BYTES: 1024}, {BYTES: 1536}, {BYTES: 2048},
  {BYTES: 3072}, {BYTES: 4096}, {BYTES: 6144}, {BYTES: 8192}, {BYTES: 12288}, {BYTES: 16384}, {BYTES: 24576},
  {BYTES: 32768}]
