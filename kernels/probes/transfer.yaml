description: Copies between host and device
params: {KB: 4}
global: [64]
local: [16]
strategies:
  buffer:
    source: launch.cl
    kernel: move
    args: {in: {count: KB * 256}, out: {count: KB * 256}}
  image:
    source: texture.cl
    kernel: sweep
    args: {image: {image: ["min(1024, KB * 4)", "max(16, KB / 16)"], format: RGBA float}, flag: {count: 1}}
cases: [
  {KB: 4}, {KB: 16}, {KB: 64}, {KB: 1024}, {KB: 4096}, {KB: 16384}]
