source: language.cl
global: [128]
local: [32]
args:
  in: {count: 128, fill: random}
  out: {count: 128}
strategies:
  structs: {kernel: structs, args: {given: [7, 1.5, -3.25, 10, 20, 30, 5], shift: [1, 2, -3]}}
  pointers: {kernel: pointers}
