description: Monte Carlo photon transport with a shared tally of absorbed energy
source: photon.cl
params: {N: 256, PHOTONS: 2, SHELLS: 64, PERCENT: 80, COPIES: 16}
global: [N]
local: [128]
args:
  seeds: {count: N, fill: random}
  absorbed: {count: SHELLS}
  copies: {count: COPIES * SHELLS}
  photons: PHOTONS
  albedo: PERCENT / 100.0
outputs: [absorbed]
strategies:
  global: {kernel: photon_global}
  local: {kernel: photon_local}
  copies:
    steps:
      - {kernel: photon_copies}
      - {kernel: sum_copies, global: [SHELLS], local: [64]}
cases:
  - {N: 4096, PHOTONS: 2, SHELLS: 256, PERCENT: 90}
  - {N: 131072, PHOTONS: 2, SHELLS: 64, PERCENT: 70}
  - {N: 262144, PHOTONS: 8, SHELLS: 4096, PERCENT: 90}
