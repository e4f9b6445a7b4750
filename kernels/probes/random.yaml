description: Words anywhere in KB
source: scatter.cl
params: {UNITS: 4, GROUP: 64, KB: 1024, WORDS: KB * 256}
global: [UNITS * 2048, "max(8, WORDS / 16 / UNITS / 8192)"]
local: [GROUP, 1]
args:
  data: {count: WORDS, fill: 1}
  flag: {count: 1}
  words: WORDS
strategies:
  read: {kernel: read_random}
  write: {kernel: write_random}
cases: [
  {KB: 64}, {KB: 256}, {KB: 1024}, {KB: 4096}, {KB: 8192}, {KB: 16384}, {KB: 24576}, {KB: 32768},
  {KB: 49152}, {KB: 65536}, {KB: 131072}, {KB: 262144}, {KB: 524288}]
