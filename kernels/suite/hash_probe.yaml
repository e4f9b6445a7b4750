description: look-ups in an open-addressed hash table, in groups that the driver picks
source: hash_probe.cl
params: {N: 1024, SLOTS: 8192, TAGS: 8}  # a look-up takes TAGS / 2 probes on average
global: [N]
args:
  table: {count: SLOTS, fill: random, range: [0, TAGS]}
  keys: {count: N, fill: random}
  values: {count: N}
  slots: SLOTS
  tags: TAGS
outputs: [values]
strategies:
  global: {kernel: probe_global}
  image:
    kernel: probe_image
    args:
      table: {image: [4096, SLOTS / 4096], format: RGBA unsigned_int8, fill: random, range: [0, TAGS]}
cases:
  - {N: 16384, SLOTS: 1048576, TAGS: 32}
  - {N: 4194304, SLOTS: 16384}
  - {N: 4194304, SLOTS: 2097152, TAGS: 32}
  - {N: 8388608, SLOTS: 67108864, TAGS: 4}
