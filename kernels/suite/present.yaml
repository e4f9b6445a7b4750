description: a lightweight block cipher with a 16-entry table and 64-bit logic
source: present.cl
params: {N: 500, GROUP: 128}
global: ["round_up(N, GROUP)"]
local: [GROUP]
args:
  plain: {count: N, fill: random}
  keys: {count: 32, fill: random}
  cipher: {count: N}
  n: N
outputs: [cipher]
strategies:
  constant: {kernel: present_constant}
  local: {kernel: present_local}
  registers: {kernel: present_registers}
cases:
  - {N: 2000, GROUP: 64}
  - {N: 100000}
  - {N: 1500000, GROUP: 256}
