description: random reads of a SIDE x SIDE table
source: gather.cl
params: {N: 1048576, EACH: 8, SIDE: 64}
global: [N]
local: [256]
args:
  table: {count: SIDE * SIDE, fill: random}
  index: {count: N * EACH, fill: random, range: [0, SIDE * SIDE]}
  out: {count: N}
outputs: [out]
strategies:
  global: {kernel: gather_global}
  image:
    kernel: gather_image
    args:
      table: {image: [SIDE, SIDE], format: R float, fill: random}
cases:
  - {N: 65536, SIDE: 512}
