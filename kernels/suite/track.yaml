description: Lucas-Kanade tracking of scattered features between two frames
source: track.cl
params: {W: 64, H: 48, N: 128, RADIUS: 2, STEPS: 3}
global: [N]
local: [64]
args:
  before: {count: W * H, fill: random}
  after: {count: W * H, fill: random}
  features: {count: N, fill: random}
  flow: {count: N}
outputs: [flow]
tolerance: 0.03  # samplers interpolate with few bits
strategies:
  global: {kernel: track_global}
  private: {kernel: track_private}
  image:
    kernel: track_image
    args:
      before: {image: [W, H], format: R unorm_int8, fill: random}
      after: {image: [W, H], format: R unorm_int8, fill: random}
  image_private:
    kernel: track_image_private
    args:
      before: {image: [W, H], format: R unorm_int8, fill: random}
      after: {image: [W, H], format: R unorm_int8, fill: random}
cases:
  - {W: 640, H: 480, N: 1024, RADIUS: 4, STEPS: 5}
  - {W: 1920, H: 1080, N: 32768, RADIUS: 3, STEPS: 4}
  - {W: 7680, H: 4320, N: 262144, RADIUS: 2, STEPS: 3}
