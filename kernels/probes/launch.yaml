description: The time of a launch that does next to nothing
source: launch.cl
params: {UNITS: 4, GROUP: 64, EACH: 0, GROUPS: "max(1, EACH * UNITS)"}
global: [GROUPS * GROUP]
local: [GROUP]
args:
  in: {count: GROUPS * GROUP}
  out: {count: GROUPS * GROUP}
strategies:
  empty: {kernel: empty}
  store: {kernel: store}
  move: {kernel: move}
cases: [
  {EACH: 0}, {EACH: 1}, {EACH: 2}, {EACH: 4}]
