description: Latency against footprint in an image
source: texture.cl
kernel: walk
params:
  BYTES: 1024
  BLOCKS: BYTES / 16
  # The golden section, made to share no factor with the ring's size.
  STRIDE: BLOCKS * 618034 / 6000000 * 6 + 1
  SHIFT: 2 + 2 * (BYTES >= 4096) + 2 * (BYTES >= 65536)
  STEPS: max(8192, min(8 * BLOCKS, 65536))
global: [1]
local: [1]
args:
  image: {image: [1 << SHIFT, BLOCKS >> SHIFT], format: RGBA unsigned_int32}
  out: {count: 1}
  texels: BLOCKS
  step: STRIDE
  shift: SHIFT
  trips: STEPS / 4
cases: [
  {BYTES: 256}, {BYTES: 384}, {BYTES: 512}, {BYTES: 768}, {BYTES: 1024}, {BYTES: 1536}, {BYTES: 2048},
  {BYTES: 3072}, {BYTES: 4096}, {BYTES: 6144}, {BYTES: 8192}, {BYTES: 12288}, {BYTES: 16384}, {BYTES: 24576},
  {BYTES: 32768}, {BYTES: 49152}, {BYTES: 65536}, {BYTES: 98304}, {BYTES: 131072}, {BYTES: 196608},
  {BYTES: 262144}, {BYTES: 393216}, {BYTES: 524288}, {BYTES: 786432}, {BYTES: 1048576}, {BYTES: 1572864},
  {BYTES: 2097152}]
