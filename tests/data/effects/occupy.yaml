source: occupy.cl
params: {N: 67108864, UNITS: 132, ITEMS: 2048}
global: [UNITS * ITEMS]
local: [ITEMS / 2]
args:
  in: {count: N}
  out: {count: UNITS * ITEMS}
strategies:
  read: {kernel: occupy}
