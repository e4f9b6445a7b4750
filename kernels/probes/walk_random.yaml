description: Latency against footprint along one random cycle, which not even a CPU's prefetchers can follow
source: [spaces.cl, chase.cl]
kernel: chase
options: -DTYPE=uint
params: {KB: 1, STEPS: "max(32768, KB * 16)"}
global: [1]
local: [1]
args:
  data: {count: KB * 256, fill: cycle, stride: 16}
  out: {count: 1}
  trips: STEPS / 16
cases: [
  {KB: 4}, {KB: 6}, {KB: 8}, {KB: 12}, {KB: 16}, {KB: 24}, {KB: 32}, {KB: 48}, {KB: 64}, {KB: 96}, {KB: 128},
  {KB: 192}, {KB: 256}, {KB: 384}, {KB: 512}, {KB: 768}, {KB: 1024}, {KB: 1536}, {KB: 2048}, {KB: 3072},
  {KB: 4096}, {KB: 6144}, {KB: 8192}, {KB: 12288}, {KB: 16384}, {KB: 24576}, {KB: 32768}, {KB: 49152},
  {KB: 65536}, {KB: 98304}, {KB: 131072}, {KB: 196608}, {KB: 262144}]
