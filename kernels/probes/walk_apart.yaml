description: Latency against footprint, with KB divided into one ring for each compute unit
source: [spaces.cl, chase.cl]
kernel: walk
options: -DTYPE=uint -DIN_READ_ONLY
params:
  UNITS: 4
  KB: 4
  BLOCKS: max(2, KB * 16 / UNITS)
  STRIDE: 15485863  # a prime
  STEPS: max(max(8192, min(32 * BLOCKS, 65536)), round_up(BLOCKS, 16))
global: [UNITS]
local: [1]
args:
  data: {count: UNITS * BLOCKS * 16, fill: iota}
  out: {count: UNITS}
  words: BLOCKS * 16
  step: STRIDE % BLOCKS * 16
  gap: 0
  apart: BLOCKS * 16
  trips: STEPS / 16
cases: [
  {KB: 4}, {KB: 6}, {KB: 8}, {KB: 12}, {KB: 16}, {KB: 24}, {KB: 32}, {KB: 48}, {KB: 64}, {KB: 96}, {KB: 128},
  {KB: 192}, {KB: 256}, {KB: 384}, {KB: 512}, {KB: 768}, {KB: 1024}, {KB: 1536}, {KB: 2048}, {KB: 3072},
  {KB: 4096}, {KB: 6144}, {KB: 8192}, {KB: 12288}, {KB: 16384}, {KB: 24576}, {KB: 32768}, {KB: 49152},
  {KB: 65536}, {KB: 98304}, {KB: 131072}, {KB: 196608}, {KB: 262144}]
