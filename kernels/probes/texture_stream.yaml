description: One fetch of each texel of an image
source: texture.cl
kernel: sweep
params: {GROUP: 64, SIDE: 1024}
global: [SIDE, SIDE]
local: [16, GROUP / 16]
args:
  flag: {count: 1}
strategies:
  bytes: {args: {image: {image: [SIDE, SIDE], format: RGBA unorm_int8}}}
  floats: {args: {image: {image: [SIDE, SIDE], format: RGBA float}}}
cases: [
  {SIDE: 1024}, {SIDE: 2048}, {SIDE: 4096}]
