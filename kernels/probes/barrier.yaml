description: Barriers, by the size of the group and the work-items on a compute unit
source: control.cl
params: {UNITS: 4, SIZE: 64, ITEMS: 0, TRIPS: 256, EACH: "max(1, ITEMS / SIZE)"}
global: [UNITS * EACH * SIZE]
local: [SIZE]
args:
  out: {count: UNITS * EACH * SIZE}
  marks: {count: SIZE}
  trips: TRIPS
strategies:
  bare: {kernel: barriers}
  exchange: {kernel: exchanges}
cases: [
  {SIZE: 32, TRIPS: 256}, {SIZE: 32, TRIPS: 1024}, {SIZE: 64, TRIPS: 256}, {SIZE: 64, TRIPS: 1024},
  {SIZE: 256, TRIPS: 256}, {SIZE: 256, TRIPS: 1024}, {SIZE: 1024, TRIPS: 256}, {SIZE: 1024, TRIPS: 1024},
  {SIZE: 64, ITEMS: 2048}, {SIZE: 256, ITEMS: 2048}, {SIZE: 1024, ITEMS: 2048}]
