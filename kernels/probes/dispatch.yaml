description: How fast work-groups are started
source: launch.cl
kernel: empty
params: {UNITS: 4, SIZE: 32, EACH: 256}
global: [UNITS * EACH * SIZE]
local: [SIZE]
args:
  out: {count: 1}
cases: [
  {SIZE: 32, EACH: 128}, {SIZE: 32, EACH: 256}, {SIZE: 32, EACH: 512}, {SIZE: 32, EACH: 2048},
  {SIZE: 32, EACH: 8192}, {SIZE: 64, EACH: 128}, {SIZE: 64, EACH: 256}, {SIZE: 64, EACH: 512},
  {SIZE: 64, EACH: 2048}, {SIZE: 64, EACH: 8192}, {SIZE: 128, EACH: 64}, {SIZE: 128, EACH: 512},
  {SIZE: 256, EACH: 64}, {SIZE: 256, EACH: 512}, {SIZE: 512, EACH: 64}, {SIZE: 512, EACH: 512},
  {SIZE: 1024, EACH: 64}, {SIZE: 1024, EACH: 512}]
