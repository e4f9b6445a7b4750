description: What one compute unit can draw from the shared levels
source: stream.cl
params: {SIZE: 256, KB: 1024, COUNT: KB * 64, TRIPS: COUNT / 4 / SIZE}
global: [SIZE]
local: [SIZE]
args:
  in: {count: COUNT, fill: 1}
  out: {count: COUNT}
  flag: {count: 1}
  trips: TRIPS
strategies:
  read16: {kernel: read_many, options: -DWIDE}
  write16: {kernel: write_many, options: -DWIDE}
cases: [
  {SIZE: 256, KB: 1024}, {SIZE: 256, KB: 2048}, {SIZE: 256, KB: 4096}, {SIZE: 256, KB: 8192},
  {SIZE: 1024, KB: 1024}, {SIZE: 1024, KB: 2048}, {SIZE: 1024, KB: 4096}, {SIZE: 1024, KB: 8192}]
