description: Rows that are written 16 bytes at a time, in more memory than a cache holds
source: scatter.cl
kernel: write_rows
params:
  UNITS: 4
  GROUP: 64
  LARGEST_MB: 32
  EACH: 256
  PART: 4
  LENGTH: "max(8, (LARGEST_MB << 16) / PART / UNITS / EACH / 16 * 16 - 8)"
global: [UNITS * EACH]
local: [GROUP]
args:
  data: {count: UNITS * EACH * LENGTH}
  length: LENGTH
cases: [
  {EACH: 256, PART: 2}, {EACH: 256, PART: 4}, {EACH: 512, PART: 2}, {EACH: 512, PART: 4}]
