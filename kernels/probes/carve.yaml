description: Random reads of KB while each group holds PAD bytes of local memory, which may come out of the cache
source: [spaces.cl, access.cl]
kernel: block_reads
options: -DTYPE=float -DIN_READ_ONLY -DROW=1
params: {UNITS: 4, GROUP: 64, KB: 16, PAD: 256}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  data: {count: KB * 256, fill: 1}
  pad: {count: PAD / 4}
  blocks: KB * 2
  trips: 128
cases: [
  {KB: 32, PAD: 256}, {KB: 32, PAD: 2048}, {KB: 32, PAD: 5120}, {KB: 32, PAD: 8192}, {KB: 32, PAD: 12288},
  {KB: 32, PAD: 17408}, {KB: 32, PAD: 24576}, {KB: 96, PAD: 256}, {KB: 96, PAD: 2048}, {KB: 96, PAD: 5120},
  {KB: 96, PAD: 8192}, {KB: 96, PAD: 12288}, {KB: 96, PAD: 17408}, {KB: 96, PAD: 24576}, {KB: 160, PAD: 256},
  {KB: 160, PAD: 2048}, {KB: 160, PAD: 5120}, {KB: 160, PAD: 8192}, {KB: 160, PAD: 12288},
  {KB: 160, PAD: 17408}, {KB: 160, PAD: 24576}, {KB: 224, PAD: 256}, {KB: 224, PAD: 2048},
  {KB: 224, PAD: 5120}, {KB: 224, PAD: 8192}, {KB: 224, PAD: 12288}, {KB: 224, PAD: 17408},
  {KB: 224, PAD: 24576}, {KB: 288, PAD: 256}, {KB: 288, PAD: 2048}, {KB: 288, PAD: 5120},
  {KB: 288, PAD: 8192}, {KB: 288, PAD: 12288}, {KB: 288, PAD: 17408}, {KB: 288, PAD: 24576}]
