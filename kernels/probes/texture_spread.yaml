description: Fetches that the nearest cache serves, with lanes SPREAD texels apart in rows of 2^SHIFT
source: texture.cl
kernel: fetch_spread
params: {UNITS: 4, GROUP: 64, SHIFT: 3, SPREAD: 1}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  image: {image: [512, 512], format: R float}
  shift: SHIFT
  spread: SPREAD
  drift: 0
  trips: 16
cases: [
  {SHIFT: 0, SPREAD: 1}, {SHIFT: 0, SPREAD: 2}, {SHIFT: 0, SPREAD: 3}, {SHIFT: 0, SPREAD: 4},
  {SHIFT: 0, SPREAD: 9}, {SHIFT: 0, SPREAD: 15}, {SHIFT: 1, SPREAD: 1}, {SHIFT: 1, SPREAD: 2},
  {SHIFT: 1, SPREAD: 3}, {SHIFT: 1, SPREAD: 4}, {SHIFT: 1, SPREAD: 9}, {SHIFT: 1, SPREAD: 15},
  {SHIFT: 3, SPREAD: 1}, {SHIFT: 3, SPREAD: 2}, {SHIFT: 3, SPREAD: 3}, {SHIFT: 3, SPREAD: 4},
  {SHIFT: 3, SPREAD: 9}, {SHIFT: 3, SPREAD: 15}, {SHIFT: 5, SPREAD: 1}, {SHIFT: 5, SPREAD: 2},
  {SHIFT: 5, SPREAD: 3}, {SHIFT: 5, SPREAD: 4}, {SHIFT: 5, SPREAD: 9}, {SHIFT: 5, SPREAD: 15}]
