description: a Metropolis half-sweep of the Ising model, a byte for each spin
source: ising.cl
params: {W: 256, H: 16}
global: [W, H]
local: [32, 8]
args:
  black: {count: W * H, type: uchar, fill: random, range: [0, 2]}
  white: {count: W * H, type: uchar, fill: random, range: [0, 2]}
  next: {count: W * H, type: uchar}
  seed: 20270104
outputs: [next]
strategies:
  global: {kernel: ising_global}
  local: {kernel: ising_local}
  image:
    kernel: ising_image
    args:
      white: {image: [W, H], format: R unsigned_int8, fill: random, range: [0, 2]}
  vector: {kernel: ising_vector, global: [W / 8, H]}
cases:
  - {W: 256, H: 512}
  - {W: 1536, H: 3072}
  - {W: 8192, H: 16384}
