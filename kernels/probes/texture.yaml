description: Fetches that the nearest cache serves, by format and filter, with lanes in rows of 2^SHIFT texels
source: texture.cl
params: {UNITS: 4, GROUP: 64, SHIFT: 4, TRIPS: 4}
global: [UNITS * 2048]
local: [GROUP]
args:
  out: {count: UNITS * 2048}
  shift: SHIFT
  drift: 0
  trips: TRIPS
strategies:
  red: {kernel: fetch_red, args: {image: {image: [64, 16], format: R float, fill: random}}}
  bytes: {kernel: fetch, args: {image: {image: [64, 16], format: RGBA unorm_int8, fill: random}}}
  halves: {kernel: fetch, args: {image: {image: [64, 16], format: RGBA half_float, fill: random}}}
  floats: {kernel: fetch, args: {image: {image: [64, 16], format: RGBA float, fill: random}}}
  unfiltered_bytes:
    kernel: filter
    options: -DFILTER=nearest
    args: {image: {image: [64, 16], format: RGBA unorm_int8, fill: random}}
  filtered_bytes: {kernel: filter, args: {image: {image: [64, 16], format: RGBA unorm_int8, fill: random}}}
  filtered_floats: {kernel: filter, args: {image: {image: [64, 16], format: RGBA float, fill: random}}}
cases: [
  {TRIPS: 16}, {TRIPS: 20}, {TRIPS: 24}, {TRIPS: 32}, {SHIFT: 2, TRIPS: 16}, {SHIFT: 5, TRIPS: 16}]
