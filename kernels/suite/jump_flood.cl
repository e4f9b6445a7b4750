// One pass of the jump-flooding distance transform: each pixel keeps the nearest of the seeds known to
// itself and to eight pixels `jump` away. A seed with a negative x is none. `jump` is a multiple of four.
void consider(short2 seed, int x, int y, short2* best, int* least) {
  if (seed.x < 0) return;
  const int dx = seed.x - x, dy = seed.y - y, squared = dx * dx + dy * dy;
  if (squared < *least) *least = squared, *best = seed;
}

#define EACH_NEIGHBOUR                                                         \
  for (int j = -1; j <= 1; ++j)                                                \
    for (int i = -1, v = y + j * jump, u = x - jump; i <= 1; ++i, u += jump)   \
      if (u >= 0 && u < side && v >= 0 && v < side)

kernel void flood_global(global const short2* seeds, global short2* nearest, int side, int jump) {
  const int x = get_global_id(0), y = get_global_id(1);
  short2 best = (short2)(-1);
  int least = INT_MAX;
  EACH_NEIGHBOUR consider(seeds[v * side + u], x, y, &best, &least);
  nearest[y * side + x] = best;
}

kernel void flood_vector(global const short8* seeds, global short8* nearest, int side, int jump) {
  const int x = 4 * get_global_id(0), y = get_global_id(1);
  short2 best[4];
  int least[4];
  for (int k = 0; k < 4; ++k) best[k] = (short2)(-1), least[k] = INT_MAX;
  EACH_NEIGHBOUR {
    const short8 four = seeds[(v * side + u) / 4];
    consider(four.s01, x, y, best, least);
    consider(four.s23, x + 1, y, best + 1, least + 1);
    consider(four.s45, x + 2, y, best + 2, least + 2);
    consider(four.s67, x + 3, y, best + 3, least + 3);
  }
  nearest[(y * side + x) / 4] = (short8)(best[0], best[1], best[2], best[3]);
}

constant sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// A texel holds the seeds of two pixels.
kernel void flood_image(read_only image2d_t seeds, global short4* nearest, int side, int jump) {
  const int x = 2 * get_global_id(0), y = get_global_id(1);
  short2 left = (short2)(-1), right = left;
  int least_left = INT_MAX, least_right = INT_MAX;
  EACH_NEIGHBOUR {
    const short4 two = convert_short4(read_imagei(seeds, exact, (int2)(u / 2, v)));
    consider(two.lo, x, y, &left, &least_left);
    consider(two.hi, x + 1, y, &right, &least_right);
  }
  nearest[(y * side + x) / 2] = (short4)(left, right);
}
