description: Loops of LENGTH instructions, which outgrow the instruction cache
source: long_code.cl
kernel: long_loop
params: {UNITS: 4, GROUP: 64, LENGTH: 128, TOTAL: 49152}
args:
  out: {count: UNITS * 1024}
  m: 0.5
strategies:
  alone: {global: [UNITS * 32], local: [32], args: {trips: 2 * TOTAL / LENGTH}}
  full: {global: [UNITS * 1024], local: [GROUP], args: {trips: TOTAL / LENGTH / 2}}
cases: [
  {LENGTH: 384}, {LENGTH: 768}, {LENGTH: 1536}, {LENGTH: 2560}, {LENGTH: 3072},
  {LENGTH: 4096}, {LENGTH: 6144}]
