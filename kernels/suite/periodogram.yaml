description: the Lomb-Scargle periodogram, with a sine and cosine for each sample and frequency
source: periodogram.cl
params: {FREQUENCIES: 256, SAMPLES: 150}
global: [FREQUENCIES]
local: [128]
args:
  samples: {count: SAMPLES, fill: random, range: [-1, 1]}
  power: {count: FREQUENCIES}
  n: SAMPLES
  spacing: 2000.0 / FREQUENCIES
outputs: [power]
tolerance: 0.002
strategies:
  global: {kernel: fit_global}
  constant: {kernel: fit_constant}
  local: {kernel: fit_local}
cases:
  - {FREQUENCIES: 32768, SAMPLES: 60}
  - {FREQUENCIES: 4096, SAMPLES: 7000}
  - {FREQUENCIES: 1048576, SAMPLES: 1500}
