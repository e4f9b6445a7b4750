description: Latency against footprint, with every compute unit going round one ring of KB
source: [spaces.cl, chase.cl]
kernel: walk
params:
  UNITS: 4
  KB: 1
  BLOCKS: KB * 16
  # The golden section, made to share no factor with the ring's size.
  STRIDE: BLOCKS * 618034 / 6000000 * 6 + 1
  # Enough for the first pass not to count in small rings, and to cover large ones.
  STEPS: max(max(8192, min(32 * BLOCKS, 65536)), round_up(BLOCKS / UNITS, 16))
global: [UNITS]
local: [1]
args:
  data: {count: BLOCKS * 16, fill: iota}
  out: {count: UNITS}
  words: BLOCKS * 16
  step: STRIDE * 16
  gap: BLOCKS / UNITS * STRIDE % BLOCKS
  apart: 0
  trips: STEPS / 16
strategies:
  global: {options: -DTYPE=uint}
  read_only: {options: -DTYPE=uint -DIN_READ_ONLY}
cases: [
  {KB: 1}, {KB: 2}, {KB: 3}, {KB: 4}, {KB: 6}, {KB: 8}, {KB: 12}, {KB: 16}, {KB: 24}, {KB: 32}, {KB: 48},
  {KB: 64}, {KB: 96}, {KB: 128}, {KB: 192}, {KB: 256}, {KB: 384}, {KB: 512}, {KB: 768}, {KB: 1024},
  {KB: 1536}, {KB: 2048}, {KB: 3072}, {KB: 4096}, {KB: 6144}, {KB: 8192}, {KB: 12288}, {KB: 16384},
  {KB: 24576}, {KB: 32768}, {KB: 49152}, {KB: 65536}, {KB: 98304}, {KB: 131072}, {KB: 196608}, {KB: 262144}]
