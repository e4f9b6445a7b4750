// Median of the (2R+1) x (2R+1) neighbourhood in a 16-bit picture, edges clamped.
#define D (2 * R + 1)
#define PIXEL(x, y) src[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)]

// Builds the median bit by bit, reading the neighbourhood again for each of the 12 bits in use.
#define BISECT(sample)                                                \
  uint median = 0;                                                    \
  for (uint bit = 1 << 11; bit != 0; bit >>= 1) {                     \
    int below = 0;                                                    \
    for (int j = 0; j < D; ++j)                                       \
      for (int i = 0; i < D; ++i) below += (sample) < (median | bit); \
    if (below <= D * D / 2) median |= bit;                            \
  }                                                                   \
  dst[y * width + x] = median;

kernel void median_global(global const ushort* src, global ushort* dst, int width, int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height) return;
  BISECT(PIXEL(x + i - R, y + j - R));
}

kernel void median_local(global const ushort* src, global ushort* dst, int width, int height) {
  local ushort tile[16 + 2 * R][16 + 2 * R];
  const int x = get_global_id(0), y = get_global_id(1), lx = get_local_id(0), ly = get_local_id(1);
  for (int j = ly; j < 16 + 2 * R; j += 16)
    for (int i = lx; i < 16 + 2 * R; i += 16) tile[j][i] = PIXEL(x - lx + i - R, y - ly + j - R);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (x >= width || y >= height) return;
  BISECT(tile[ly + j][lx + i]);
}

// Inserts each pixel into a sorted private array.
kernel void median_private(global const ushort* src, global ushort* dst, int width, int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height) return;
  ushort sorted[D * D];
  for (int k = 0; k < D * D; ++k) {
    const ushort value = PIXEL(x + k % D - R, y + k / D - R);
    int at = k;
    for (; at > 0 && sorted[at - 1] > value; --at) sorted[at] = sorted[at - 1];
    sorted[at] = value;
  }
  dst[y * width + x] = sorted[D * D / 2];
}
