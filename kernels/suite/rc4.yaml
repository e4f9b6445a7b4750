description: RC4 over many packets, with a 256-byte permutation for each
source: rc4.cl
params: {PACKETS: 128, WORDS: 8}
global: [PACKETS]
local: [64]
args:
  keys: {count: PACKETS, fill: random}
  plain: {count: PACKETS * WORDS, fill: random}
  cipher: {count: PACKETS * WORDS}
  words: WORDS
  states: {count: PACKETS * 256}
outputs: [cipher]
strategies:
  global: {kernel: rc4_global}
  local: {kernel: rc4_local}
  banked: {kernel: rc4_banked}
  private: {kernel: rc4_private}
cases:
  - {PACKETS: 2048, WORDS: 375}
  - {PACKETS: 32768, WORDS: 4}
  - {PACKETS: 262144, WORDS: 32}
