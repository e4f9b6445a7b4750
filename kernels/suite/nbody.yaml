description: all-pairs gravity between bodies
source: nbody.cl
params: {N: 256, GROUP: 64}
global: [N]
local: [GROUP]
args:
  bodies: {count: N, fill: random}
  accelerations: {count: N}
  n: N
  softening: 0.01
  tile: {count: GROUP}
outputs: [accelerations]
strategies:
  global: {kernel: nbody_global}
  local: {kernel: nbody_local}
cases:
  - {N: 256}
  - {N: 4096}
  - {N: 20480, GROUP: 128}
  - {N: 65536, GROUP: 256}
