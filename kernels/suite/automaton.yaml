description: a table-driven finite automaton over many records
source: automaton.cl
params: {RECORDS: 256, LENGTH: 32, STATES: 48}
global: [RECORDS]
local: [256]
args:
  text: {count: RECORDS * LENGTH, type: uchar, fill: random}
  moves: {count: STATES * 32, fill: random, range: [0, STATES]}
  results: {count: RECORDS}
outputs: [results]
strategies:
  global: {kernel: scan_global}
  bytes: {kernel: scan_bytes}
  local: {kernel: scan_local}
  image:
    kernel: scan_image
    args:
      moves: {image: [32, STATES], format: R unsigned_int16, fill: random, range: [0, STATES]}
cases:
  - {RECORDS: 2048, LENGTH: 4096, STATES: 700}
  - {RECORDS: 131072, LENGTH: 80, STATES: 32}
  - {RECORDS: 524288, LENGTH: 512, STATES: 400}
