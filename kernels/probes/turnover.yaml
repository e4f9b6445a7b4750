description: Short-lived groups, few to a compute unit, so that the gap between one and the next shows
source: launch.cl
kernel: brief
params: {UNITS: 4, SIZE: 64, PAD: 64, TRIPS: 1}
global: [UNITS * 128 * SIZE]
local: [SIZE]
args:
  out: {count: 1}
  pad: {count: PAD / 4}
  a: 0.5
  trips: TRIPS
cases: [
  {SIZE: 64, PAD: 256, TRIPS: 1}, {SIZE: 64, PAD: 256, TRIPS: 8}, {SIZE: 64, PAD: 256, TRIPS: 32},
  {SIZE: 64, PAD: 31744, TRIPS: 1}, {SIZE: 64, PAD: 31744, TRIPS: 8}, {SIZE: 64, PAD: 31744, TRIPS: 32},
  {SIZE: 64, PAD: 48128, TRIPS: 1}, {SIZE: 64, PAD: 48128, TRIPS: 8}, {SIZE: 64, PAD: 48128, TRIPS: 32},
  {SIZE: 256, PAD: 256, TRIPS: 1}, {SIZE: 256, PAD: 256, TRIPS: 8}, {SIZE: 256, PAD: 256, TRIPS: 32},
  {SIZE: 256, PAD: 31744, TRIPS: 1}, {SIZE: 256, PAD: 31744, TRIPS: 8}, {SIZE: 256, PAD: 31744, TRIPS: 32},
  {SIZE: 256, PAD: 48128, TRIPS: 1}, {SIZE: 256, PAD: 48128, TRIPS: 8}, {SIZE: 256, PAD: 48128, TRIPS: 32},
  {SIZE: 1024, PAD: 256, TRIPS: 1}, {SIZE: 1024, PAD: 256, TRIPS: 8}, {SIZE: 1024, PAD: 256, TRIPS: 32},
  {SIZE: 1024, PAD: 31744, TRIPS: 1}, {SIZE: 1024, PAD: 31744, TRIPS: 8},
  {SIZE: 1024, PAD: 31744, TRIPS: 32}, {SIZE: 1024, PAD: 48128, TRIPS: 1},
  {SIZE: 1024, PAD: 48128, TRIPS: 8}, {SIZE: 1024, PAD: 48128, TRIPS: 32}]
