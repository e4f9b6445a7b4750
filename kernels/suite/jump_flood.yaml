description: a pass of the jump-flooding distance transform
source: jump_flood.cl
params: {SIDE: 64, JUMP: 8}
global: [SIDE, SIDE]
local: [16, 8]
args:
  seeds: {count: SIDE * SIDE * 2, type: short, fill: random, range: [-SIDE / 2, SIDE]}
  nearest: {count: SIDE * SIDE * 2, type: short}
  side: SIDE
  jump: JUMP
outputs: [nearest]
strategies:
  global: {kernel: flood_global}
  vector: {kernel: flood_vector, global: [SIDE / 4, SIDE]}
  image:
    kernel: flood_image
    global: [SIDE / 2, SIDE]
    args:
      seeds: {image: [SIDE / 2, SIDE], format: RGBA signed_int16, fill: random, range: [-SIDE / 2, SIDE]}
cases:
  - {SIDE: 256, JUMP: 32}
  - {SIDE: 1536, JUMP: 4}
  - {SIDE: 7168, JUMP: 1024}
