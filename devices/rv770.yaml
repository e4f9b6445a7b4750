# Nothing has been measured on this GPU under OpenCL.
format: 1
description: AMD Radeon HD 4870, RV770

sources:
  t_rv770: AMD forum archive, thread on local against global memory
  xmr: github.com/fireice-uk/xmr-stak/issues/615
  xs: xtremesystems.org/forums, post 4116410
  pcper: pcper.com, Radeon HD 4870 and HD 4850 review, June 2008
  rv770db: sysrqmts.com, FireStream 9270
  clpeak: github.com/krrishnarraj/clpeak 1.1.4, results/

compute:
  units: {documented: 10, source: pcper}
  clock: {documented: 750 MHz, source: xmr}
  warp: {guessed: 64, range: [64, 64], note: as on its successor}
  co_issue: {guessed: true}
  barrier_latency: {guessed: 40 cycles, range: [10 cycles, 100 cycles]}
  issue_interval: {guessed: 4 cycles, range: [4 cycles, 4 cycles], note: as on its successor}
  vliw_slots: {documented: 5, source: pcper}
  branch_latency: {guessed: 40 cycles, range: [20 cycles, 80 cycles]}

pipes:
  float:
    rate: {documented: 16/cycle, source: pcper}
    latency: {guessed: 8 cycles, range: [8 cycles, 16 cycles]}
  integer_multiply:
    rate: {guessed: 3.2/cycle, range: [3.2/cycle, 16/cycle], note: one slot of the five}
  convert:
    rate: {guessed: 3.2/cycle, range: [3.2/cycle, 16/cycle], note: one slot of the five}
  special:
    rate: {guessed: 3.2/cycle, range: [3.2/cycle, 16/cycle], note: one slot of the five}

limits:
  group_size: {guessed: 256, range: [64, 256], note: perhaps 64 for a kernel with barriers}
  register_file: {guessed: 256 KB, range: [256 KB, 256 KB]}
  constant_buffer: {documented: 64 KB, source: xmr}
  registers_per_item: {guessed: 496, range: [256, 512]}
  items: {guessed: 1536, range: [1024, 2048]}
  groups: {guessed: 8, range: [8, 16]}
  local_per_group: {guessed: 16 KB, range: [16 KB, 16 KB]}

features:
  images: {documented: false, source: xmr}
  atomics: {guessed: false}
  fp64: {guessed: false}

levels:
  constant:
    kind: cache
    size: {guessed: 8 KB, range: [4 KB, 64 KB]}
    latency: {guessed: 40 cycles, range: [10 cycles, 120 cycles]}
    bandwidth: {guessed: 16 B/cycle, range: [4 B/cycle, 64 B/cycle]}
    single_address: {guessed: true}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 64 B]}
    sector: {guessed: 32 B, range: [32 B, 64 B]}
    latency: {guessed: 450 cycles, range: [300 cycles, 600 cycles]}
    bandwidth: {guessed: 90 GB/s, range: [60 GB/s, 115.2 GB/s], source: rv770db, note: the peak is 115.2 GB/s}
    channels: {guessed: 4, range: [4, 8]}
    interleave: {guessed: 256 B, range: [128 B, 512 B]}
    lanes_together: {guessed: 16, range: [16, 64]}

paths:
  global: {documented: [dram], source: xmr, note: the cache type is none}
  read_only: {documented: [dram], source: xs}
  local: {documented: [dram], source: t_rv770, note: type CL_GLOBAL}
  constant_argument: {guessed: [dram]}
  constant_program: {guessed: [constant, dram]}
  constant_divergent: {guessed: [dram]}

dispatch:
  group_rate: {guessed: 0.25/cycle, range: [0.1/cycle, 1/cycle]}
  group_latency: {guessed: 100 cycles, range: [30 cycles, 400 cycles]}
  launch: {guessed: 8 us, range: [3 us, 30 us]}
  queue: {guessed: 118 us, range: [50 us, 250 us], source: clpeak, note: that of Cypress}

transfer:
  bandwidth: {guessed: 5.5 GB/s, range: [3 GB/s, 8 GB/s], note: PCIe 2.0 x16}
  latency: {guessed: 30 us, range: [10 us, 100 us]}

compiler:
  address_bits: {guessed: 32, range: [32, 64]}
  unroll_threshold: {guessed: 300, range: [150, 1000]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  extensions: {guessed: [cl_khr_gl_sharing]}

driver:
  default_group_size: {guessed: 256, range: [64, 256]}
