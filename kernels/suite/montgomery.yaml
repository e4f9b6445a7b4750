description: repeated modular squaring of long integers
source: montgomery.cl
params: {N: 128, LIMBS: 8, SQUARINGS: 4, GROUP: 64}
global: [N]
local: [GROUP]
args:
  src: {count: N * LIMBS, fill: random}
  modulus: {count: LIMBS, fill: random}
  dst: {count: N * LIMBS}
  squarings: SQUARINGS
outputs: [dst]
strategies:
  private: {kernel: square_private}
  local: {kernel: square_local}
cases:
  - {N: 2048, SQUARINGS: 16}
  - {N: 262144, SQUARINGS: 64, GROUP: 256}
  - {N: 65536, LIMBS: 32, SQUARINGS: 16, GROUP: 128}
  - {N: 4194304, LIMBS: 4, SQUARINGS: 2, GROUP: 256}
