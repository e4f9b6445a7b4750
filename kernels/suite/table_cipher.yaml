description: a table-driven block cipher with the structure of AES
source: table_cipher.cl
params: {N: 1000, GROUPS: 2, COPIES: 1}
global: [GROUPS * 256]
local: [256]
args:
  plain: {count: N, fill: random}
  keys: {count: 11, fill: random}
  cipher: {count: N}
  n: N
outputs: [cipher]
strategies:
  constant: {kernel: cipher_constant}
  local: {kernel: cipher_local}
  local_copies: {kernel: cipher_local, params: {COPIES: 32}}
cases:
  - {N: 4096, GROUPS: 16}
  - {N: 262144, GROUPS: 1024}
  - {N: 2097152, GROUPS: 512}
