description: Runs of SPAN work-items take turns, which costs nothing once a run fills a warp
source: control.cl
kernel: turns
params: {UNITS: 4, GROUP: 64, SPAN: 1, TRIPS: 64}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  a: 0.5
  span: SPAN
  sides: 2
  trips: TRIPS
cases: [
  {SPAN: 1, TRIPS: 64}, {SPAN: 1, TRIPS: 96}, {SPAN: 1, TRIPS: 128}, {SPAN: 2, TRIPS: 64},
  {SPAN: 2, TRIPS: 96}, {SPAN: 2, TRIPS: 128}, {SPAN: 4, TRIPS: 64}, {SPAN: 4, TRIPS: 96},
  {SPAN: 4, TRIPS: 128}, {SPAN: 8, TRIPS: 64}, {SPAN: 8, TRIPS: 96}, {SPAN: 8, TRIPS: 128},
  {SPAN: 16, TRIPS: 64}, {SPAN: 16, TRIPS: 96}, {SPAN: 16, TRIPS: 128}, {SPAN: 32, TRIPS: 64},
  {SPAN: 32, TRIPS: 96}, {SPAN: 32, TRIPS: 128}, {SPAN: 64, TRIPS: 64}, {SPAN: 64, TRIPS: 96},
  {SPAN: 64, TRIPS: 128}, {SPAN: 128, TRIPS: 64}, {SPAN: 128, TRIPS: 96}, {SPAN: 128, TRIPS: 128},
  {SPAN: 256, TRIPS: 64}, {SPAN: 256, TRIPS: 96}, {SPAN: 256, TRIPS: 128}]
