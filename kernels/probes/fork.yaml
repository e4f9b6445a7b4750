description: A branch that might part a warp, and does if PARTS
source: control.cl
kernel: fork
params: {UNITS: 4, GROUP: 64, PARTS: 0, TRIPS: 256}
args:
  out: {count: UNITS * 2048}
  a: 0.5
  mask: PARTS
  drift: 0
strategies:
  alone: {global: [16], local: [16], args: {trips: 8 * TRIPS}}
  full: {global: [UNITS * 2048], local: [GROUP], args: {trips: TRIPS}}
cases: [
  {PARTS: 0, TRIPS: 192}, {PARTS: 0, TRIPS: 256}, {PARTS: 0, TRIPS: 320}, {PARTS: 0, TRIPS: 384},
  {PARTS: 1, TRIPS: 192}, {PARTS: 1, TRIPS: 256}, {PARTS: 1, TRIPS: 320}, {PARTS: 1, TRIPS: 384}]
