// A Metropolis half-sweep of the 2D Ising model on a torus. The two colours of the chequerboard are stored
// apart, a byte for each spin (0 or 1), and the black ones are updated from the white.
uint scramble(uint x) {
  x = (x ^ x >> 15) * 0x9e3779b1u;
  x = (x ^ x >> 13) * 0x7f4a7c15u;
  return x ^ x >> 16;
}

// The chance to flip, out of 2^24, by the number of aligned neighbours; near the critical temperature.
constant uint chances[5] = {16777216, 16777216, 16777216, 2886426, 496594};

uchar updated(uchar spin, int up, uint site, uint seed) {
  return spin ^ (scramble(site + seed) >> 8 < chances[spin ? up : 4 - up]);
}

kernel void ising_global(global const uchar* black, global const uchar* white, global uchar* next,
                         uint seed) {
  const int x = get_global_id(0), y = get_global_id(1), site = y * W + x;
  const int side = (x + (y & 1 ? 1 : W - 1)) % W;
  const int up = white[site] + white[y * W + side] + white[(y + 1) % H * W + x] +
                 white[(y + H - 1) % H * W + x];
  next[site] = updated(black[site], up, site, seed);
}

kernel void ising_local(global const uchar* black, global const uchar* white, global uchar* next, uint seed) {
  local uchar tile[10][34];
  const int x = get_global_id(0), y = get_global_id(1), site = y * W + x;
  const int lx = get_local_id(0), ly = get_local_id(1);
  for (int j = ly; j < 10; j += 8)
    for (int i = lx; i < 34; i += 32)
      tile[j][i] = white[(y - ly + j + H - 1) % H * W + (x - lx + i + W - 1) % W];
  barrier(CLK_LOCAL_MEM_FENCE);
  const int up = tile[ly + 1][lx + 1] + tile[ly + 1][lx + 2 * (y & 1)] + tile[ly][lx + 1] +
                 tile[ly + 2][lx + 1];
  next[site] = updated(black[site], up, site, seed);
}

constant sampler_t torus = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;

#define WHITE(i, j) read_imageui(white, torus, centre + (float2)(i, j) * pitch).x
kernel void ising_image(global const uchar* black, read_only image2d_t white, global uchar* next, uint seed) {
  const int x = get_global_id(0), y = get_global_id(1), site = y * W + x;
  const float2 pitch = (float2)(1.0f / W, 1.0f / H), centre = ((float2)(x, y) + 0.5f) * pitch;
  const int up = WHITE(0, 0) + WHITE(y & 1 ? 1 : -1, 0) + WHITE(0, 1) + WHITE(0, -1);
  next[site] = updated(black[site], up, site, seed);
}

#define RUNS (W / 8)
#define LANE(k) updated(spins.s##k, up.s##k, 8 * run + k, seed)
kernel void ising_vector(global const uchar8* black, global const uchar8* white, global uchar8* next,
                         uint seed) {
  const int x = get_global_id(0), y = get_global_id(1), run = y * RUNS + x;
  const uchar8 spins = black[run], middle = white[run];
  uchar8 up = middle + white[(y + 1) % H * RUNS + x] + white[(y + H - 1) % H * RUNS + x];
  if (y & 1)
    up += (uchar8)(middle.s1234, middle.s567, white[y * RUNS + (x + 1) % RUNS].s0);
  else
    up += (uchar8)(white[y * RUNS + (x + RUNS - 1) % RUNS].s7, middle.s012, middle.s3456);
  next[run] = (uchar8)(LANE(0), LANE(1), LANE(2), LANE(3), LANE(4), LANE(5), LANE(6), LANE(7));
}
