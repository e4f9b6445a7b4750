description: Hough transform for lines, with scattered votes
source: hough.cl
params: {N: 500, ANGLES: 16, BINS: 256}
local: [256]
args:
  points: {count: N, fill: random, range: [-1024, 1024]}
  votes: {count: ANGLES * BINS}
  n: N
  angles: ANGLES
  bins: BINS
  row: {count: BINS}
outputs: [votes]
strategies:
  global:
    steps:
      - {kernel: hough_clear, global: [ANGLES * BINS]}
      - {kernel: hough_global, global: ["round_up(N, 256)"]}
  local: {kernel: hough_local, global: [ANGLES * 256]}
cases:
  - {N: 3000, ANGLES: 180, BINS: 1024}
  - {N: 50000, ANGLES: 64, BINS: 64}
  - {N: 100000, ANGLES: 720, BINS: 2048}
  - {N: 400000, ANGLES: 90, BINS: 4096}
