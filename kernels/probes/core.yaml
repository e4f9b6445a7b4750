description: Additions, scalar code, mispredicted branches, math functions and conflict misses on a CPU
source: core.cl
params: {UNITS: 4, GROUP: 64, TRIPS: 64, ITEMS: UNITS * 2048}
global: [ITEMS]
local: [GROUP]
args:
  out: {count: ITEMS}
  trips: TRIPS
strategies:
  additions: {kernel: additions, args: {a: 0.01}}
  look_ups:
    kernel: look_ups
    global: [768, UNITS * TRIPS]
    local: [GROUP / 4, 4]
    args: {table: {count: 768 * UNITS * TRIPS}, out: {count: 768 * UNITS * TRIPS}, width: 768, rows: UNITS * TRIPS}
  coins: {kernel: coins, args: {tosses: {count: ITEMS * TRIPS, fill: random, range: [0, 2]}}}
  functions: {kernel: functions, args: {a: 0.01}}
  columns: {kernel: columns, args: {data: {count: ITEMS * TRIPS}, width: ITEMS}}
cases: [
  {TRIPS: 64}, {TRIPS: 96}, {TRIPS: 128}, {TRIPS: 192}, {TRIPS: 256}]
