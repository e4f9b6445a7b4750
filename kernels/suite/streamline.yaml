description: flow visualisation by chains of filtered samples, in groups that the driver picks
source: streamline.cl
params: {W: 64, H: 32, STEPS: 10}
global: [W, H]
args:
  field: {count: W * H, fill: random}
  dst: {count: W * H}
  steps: STEPS
outputs: [dst]
tolerance: 0.05  # samplers interpolate with few bits, and the differences add up along a line
strategies:
  global: {kernel: streamline_global}
  image:
    kernel: streamline_image
    args:
      field: {image: [W, H], format: RGBA unorm_int16, fill: random}
cases:
  - {W: 128, H: 128, STEPS: 30}
  - {W: 1024, H: 768, STEPS: 40}
  - {W: 4096, H: 4096, STEPS: 2}
  - {W: 4096, H: 2560, STEPS: 24}
