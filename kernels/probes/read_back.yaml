description: Scattered writes with a read behind each, which may have to wait until the write has left
source: scatter.cl
kernel: write_and_read
params: {UNITS: 4, LENGTH: 257}
global: [UNITS * 32]
local: [32]
args:
  data: {count: UNITS * 32 * LENGTH}
  length: LENGTH
  drift: 0
cases: [
  {LENGTH: 513}, {LENGTH: 520}, {LENGTH: 528}, {LENGTH: 544}, {LENGTH: 769}, {LENGTH: 800}]
