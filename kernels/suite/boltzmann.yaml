description: lattice Boltzmann fluid stored as an array of structures
source: boltzmann.cl
params: {NX: 128, NY: 16, GROUP: 128}
global: [NX, NY]
local: [GROUP, 1]
args:
  src: {count: NX * NY * 9, fill: random, range: [0.05, 0.15]}
  ground: {count: NX * NY, fill: random, range: [0, 20]}  # 0 is solid
  dst: {count: NX * NY * 9}
  nx: NX
  ny: NY
  omega: 1.2
outputs: [dst]
strategies:
  global: {kernel: boltzmann_global}
  local: {kernel: boltzmann_local}
cases:
  - {NX: 256, NY: 100}
  - {NX: 768, NY: 400}
  - {NX: 3072, NY: 2000}
  - {NX: 2048, NY: 1024, GROUP: 32}
