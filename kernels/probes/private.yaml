description: Updates of a private array, at an index that lanes share or, if SPREAD, do not
source: private.cl
kernel: update
params: {UNITS: 4, GROUP: 64, LENGTH: 16, SPREAD: 0}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  spread: SPREAD
  step: 3
  trips: 32
cases: [
  {LENGTH: 16, SPREAD: 0}, {LENGTH: 16, SPREAD: 1}, {LENGTH: 128, SPREAD: 0}, {LENGTH: 128, SPREAD: 1}]
