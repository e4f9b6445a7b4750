description: recursive audio filters, one channel for each work-item
source: biquad.cl
params: {CHANNELS: 64, SAMPLES: 96}
global: [CHANNELS]
local: [32]
args:
  src: {count: CHANNELS * SAMPLES, fill: random}
  dst: {count: CHANNELS * SAMPLES}
  samples: SAMPLES
outputs: [dst]
strategies:
  global: {kernel: biquad_global}
  vector: {kernel: biquad_vector}
  local: {kernel: biquad_local}
cases:
  - {CHANNELS: 256, SAMPLES: 4800}
  - {CHANNELS: 8192, SAMPLES: 160}
  - {CHANNELS: 65536, SAMPLES: 480}
