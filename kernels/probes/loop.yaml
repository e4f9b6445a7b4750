description: The cost of going round a loop, for one work-item and for a full device
source: control.cl
kernel: loop
params: {UNITS: 4, GROUP: 64, TRIPS: 1024}
args:
  out: {count: UNITS * 2048}
  a: 0.5
strategies:
  alone: {global: [1], local: [1], args: {trips: 8 * TRIPS}}
  full: {global: [UNITS * 2048], local: [GROUP], args: {trips: TRIPS}}
cases: [
  {TRIPS: 512}, {TRIPS: 640}, {TRIPS: 768}, {TRIPS: 896}, {TRIPS: 1024}, {TRIPS: 1152}, {TRIPS: 1280},
  {TRIPS: 1408}, {TRIPS: 1536}, {TRIPS: 1664}, {TRIPS: 1792}, {TRIPS: 1920}]
