# No bandwidth, latency or launch cost has been published for this GPU, so absolute times are guesses.
# `clmodel fit --from imx6q` replaces them with measurements of your board.
format: 1
description: NXP i.MX6Q, Vivante GC2000

sources:
  t_imx: NXP Community thread "Local memory from OpenCL on imx6q", October 2018
  laan: github.com/laanwj/laanwj.github.io, _posts/2013-03-12-opencl-on-i-mx6.html
  etna: github.com/laanwj/etna_viv, gpus.json and doc/hardware.md
  vivdb: github.com/Freescale/kernel-module-imx-gpu-viv, gc_feature_database.h
  mezz: gist.github.com/Mezzano/d3823eea0acfdbcb7b5ea7d90fccd2b7
  nxpcl: community.nxp.com, td-p/235258
  coral: github.com/shazz/coral-dev-opencl, README.md

compute:
  units: {documented: 4, source: etna}
  clock: {documented: 500 MHz, source: laan}
  warp: {guessed: 4, range: [4, 16], note: a preferred group multiple of 16 over four cores}
  issue_interval: {guessed: 4 cycles, range: [4 cycles, 8 cycles], note: one work-item a cycle}
  branch_latency: {guessed: 8 cycles, range: [4 cycles, 32 cycles]}
  barrier_latency: {guessed: 40 cycles, range: [10 cycles, 200 cycles]}

pipes:
  float:
    rate: {measured: 1/cycle, source: laan, note: 16 GFLOPS with float4}
    vector_width: {documented: 4, source: laan}
    latency: {guessed: 16 cycles, range: [8 cycles, 48 cycles]}
  integer:
    rate: {documented: 1/cycle, source: laan, note: integer instructions are scalar}
  integer_multiply:
    rate: {guessed: 0.5/cycle, range: [0.25/cycle, 1/cycle]}

limits:
  items: {documented: 256, source: laan}
  groups: {guessed: 16, range: [4, 64]}
  group_size: {measured: 256, source: laan, note: the driver claims 1024}
  registers_per_item: {documented: 256, source: etna, note: 64 temporaries of four floats}
  local_per_group: {documented: 1 KB, source: t_imx}
  local_enforced: {measured: false, source: t_imx, note: "one user's finding, driver 6.2.4"}
  constant_buffer: {guessed: 4 KB, range: [4 KB, 64 KB]}
  memory: {measured: 96 MB, source: laan, note: on one board}
  instructions: {documented: 512, source: etna}
  global_size: {measured: 65536, source: laan, note: driver 4.6.9}
  image_size: {documented: 8192, source: mezz}

features:
  images: {documented: true, source: mezz}
  atomics: {measured: false, source: laan, note: driver 4.6.9}
  int64: {documented: false, source: nxpcl}
  fp64: {documented: false, source: nxpcl}

levels:
  l1:
    kind: cache
    size: {guessed: 4 KB, range: [1 KB, 16 KB], source: vivdb, note: the size field is 4 and has no unit}
    line: {guessed: 64 B, range: [32 B, 128 B]}
    ways: {guessed: 4, range: [2, 8]}
    write_policy: {guessed: back, range: [back, through]}
    latency: {guessed: 30 cycles, range: [15 cycles, 80 cycles]}
    bandwidth: {guessed: 16 B/cycle, range: [8 B/cycle, 16 B/cycle], source: etna, note: a request is 16 B}
    line_rate: {guessed: 0.25/cycle, range: [0.125/cycle, 1/cycle], source: coral, note: a GC7000L reads a float every four cycles in each core}
    lanes_together: {guessed: 1, range: [1, 4], note: each work-item makes its own request}
  texture_cache:
    kind: cache
    size: {guessed: 4 KB, range: [1 KB, 8 KB]}
    line: {guessed: 64 B, range: [32 B, 128 B]}
    latency: {guessed: 40 cycles, range: [20 cycles, 100 cycles]}
    bandwidth: {guessed: 16 B/cycle, range: [8 B/cycle, 32 B/cycle]}
  dram:
    kind: dram
    line: {guessed: 64 B, range: [32 B, 64 B]}
    latency: {guessed: 300 ns, range: [150 ns, 600 ns]}
    bandwidth: {guessed: 1.5 GB/s, range: [1 GB/s, 4 GB/s], note: never measured; the 8.45 GB/s bus is shared with the CPU and the display}

paths:
  global: {guessed: [l1, dram]}
  local: {documented: [l1, dram], source: t_imx, note: type CL_GLOBAL}
  constant_argument: {guessed: [l1, dram]}
  image: {guessed: [texture_cache, dram]}

texture:
  fetch_rate: {guessed: 0.5/cycle, range: [0.25/cycle, 1/cycle]}
  software_instructions: {guessed: 8, range: [0, 30], note: clamping and conversion may be done in software}

dispatch:
  launch: {guessed: 100 us, range: [30 us, 300 us], source: coral, note: a GC7000L takes 206 us from queued to started}
  group_latency: {guessed: 50 cycles, range: [10 cycles, 200 cycles]}
  queue: {guessed: 206 us, range: [80 us, 400 us], source: coral, note: that of a GC7000L}

transfer:
  bandwidth: {guessed: 0.5 GB/s, range: [0.25 GB/s, 1.5 GB/s], note: a copy by the CPU within shared memory}
  latency: {guessed: 100 us, range: [30 us, 300 us]}
  tiling_bandwidth: {guessed: 0.4 GB/s, range: [0.1 GB/s, 1 GB/s]}

compiler:
  address_bits: {documented: 32, source: laan}
  unroll_threshold: {guessed: 150, range: [50, 300]}
  partial_unroll: {guessed: 4, range: [1, 8]}
  macros: {documented: [__EMBEDDED_PROFILE__=1], source: laan}
  extensions: {guessed: [cl_khr_byte_addressable_store]}

driver:
  widest_access: {documented: 16 B, source: etna}
  default_group_size: {guessed: 16, range: [16, 128]}
