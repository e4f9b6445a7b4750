description: Whether a miss also brings in the word OFFSET bytes further on
source: [spaces.cl, chase.cl]
kernel: pairs
options: -DTYPE=uint -DIN_READ_ONLY
params:
  UNITS: 4
  MB: 2
  OFFSET: 4
  BLOCKS: MB * 2048
  TRIPS: max(1024, BLOCKS / UNITS / 4)
  # The golden section, made to share no factor with the ring's size.
  STRIDE: BLOCKS * 618034 / 6000000 * 6 + 1
global: [UNITS]
local: [1]
args:
  data: {count: BLOCKS * 128, fill: iota}
  out: {count: UNITS}
  words: BLOCKS * 128
  step: STRIDE * 128
  gap: BLOCKS / UNITS * STRIDE % BLOCKS
  offset: OFFSET / 4
  trips: TRIPS
cases: [
  {MB: 2, OFFSET: 4}, {MB: 2, OFFSET: 8}, {MB: 2, OFFSET: 16}, {MB: 2, OFFSET: 32}, {MB: 2, OFFSET: 64},
  {MB: 2, OFFSET: 128}, {MB: 2, OFFSET: 256}, {MB: 3, OFFSET: 4}, {MB: 3, OFFSET: 8}, {MB: 3, OFFSET: 16},
  {MB: 3, OFFSET: 32}, {MB: 3, OFFSET: 64}, {MB: 3, OFFSET: 128}, {MB: 3, OFFSET: 256}, {MB: 4, OFFSET: 4},
  {MB: 4, OFFSET: 8}, {MB: 4, OFFSET: 16}, {MB: 4, OFFSET: 32}, {MB: 4, OFFSET: 64}, {MB: 4, OFFSET: 128},
  {MB: 4, OFFSET: 256}]
