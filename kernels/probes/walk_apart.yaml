description: Latency against footprint, with a ring of BYTES for each compute unit
source: [spaces.cl, chase.cl]
kernel: walk
options: -DTYPE=uint -DIN_READ_ONLY
params:
  UNITS: 4
  BYTES: 256
  BLOCKS: BYTES / 64
  # The golden section, made to share no factor with the ring's size.
  STRIDE: BLOCKS * 618034 / 6000000 * 6 + 1
  STEPS: max(max(8192, min(32 * BLOCKS, 65536)), BLOCKS)
global: [UNITS]
local: [1]
args:
  data: {count: UNITS * BLOCKS * 16, fill: iota}
  out: {count: UNITS}
  words: BLOCKS * 16
  step: STRIDE * 16
  gap: 0
  apart: BLOCKS * 16
  trips: STEPS / 16
cases: [
  {BYTES: 256}, {BYTES: 384}, {BYTES: 512}, {BYTES: 768}, {BYTES: 1024}, {BYTES: 1536}, {BYTES: 2048},
  {BYTES: 3072}, {BYTES: 4096}, {BYTES: 6144}, {BYTES: 8192}, {BYTES: 12288}, {BYTES: 16384}, {BYTES: 24576},
  {BYTES: 32768}, {BYTES: 49152}, {BYTES: 65536}, {BYTES: 98304}, {BYTES: 131072}, {BYTES: 196608},
  {BYTES: 262144}, {BYTES: 393216}, {BYTES: 524288}, {BYTES: 786432}, {BYTES: 1048576}, {BYTES: 1572864},
  {BYTES: 2097152}, {BYTES: 3145728}, {BYTES: 4194304}, {BYTES: 6291456}, {BYTES: 8388608},
  {BYTES: 12582912}, {BYTES: 16777216}, {BYTES: 25165824}, {BYTES: 33554432}]
