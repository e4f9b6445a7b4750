description: seven-point diffusion stencil in three dimensions
source: heat.cl
params: {NX: 64, NY: 16, NZ: 8, BX: 32, BY: 8}
global: [NX, NY]
local: [BX, BY]
args:
  src: {count: NX * NY * NZ, fill: random}
  dst: {count: NX * NY * NZ}
  nx: NX
  ny: NY
  nz: NZ
  rate: 0.1
outputs: [dst]
strategies:
  global: {kernel: heat_global, global: [NX, NY, NZ], local: [BX, BY, 1]}
  private: {kernel: heat_private}
  local: {kernel: heat_local}
cases:
  - {NX: 96, NY: 96, NZ: 96}
  - {NX: 384, NY: 384, NZ: 384}
  - {NX: 1024, NY: 1024, NZ: 32, BX: 16, BY: 8}
