description: Launches of rising length; the shortest find the device idle, as the host cannot keep up
source: control.cl
kernel: loop
params: {UNITS: 4, TRIPS: 32}
global: [UNITS]
local: [1]
args:
  out: {count: UNITS}
  a: 0.5
  trips: TRIPS
cases: [
  {TRIPS: 32}, {TRIPS: 48}, {TRIPS: 64}, {TRIPS: 96}, {TRIPS: 128}, {TRIPS: 192}, {TRIPS: 256}, {TRIPS: 384},
  {TRIPS: 512}, {TRIPS: 768}, {TRIPS: 1024}, {TRIPS: 1536}, {TRIPS: 2048}, {TRIPS: 3072}]
