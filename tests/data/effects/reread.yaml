source: reread.cl
params: {T: float4, N: 262144, GROUP: 256, READS: 512, COUNT: 256, STRIDE: 1, STEP: 32}
global: [N]
local: [GROUP]
args:
  table: {count: COUNT + 16 * STEP, fill: 1}
  out: {count: 1}
  copy: {count: COUNT + 16 * STEP}
  reads: READS
  mask: COUNT - 1
strategies:
  global: {kernel: reread_global}
  writable: {kernel: reread_writable}
  constant: {kernel: reread_constant}
  local: {kernel: reread_local}
  image:
    kernel: reread_image
    args:
      table: {image: [8, COUNT / 8], format: RGBA float, fill: 1}
