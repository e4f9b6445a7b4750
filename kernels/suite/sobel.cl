// Gradient magnitude of an 8-bit grey picture by the Sobel operator, edges clamped.
constant int weights[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};

#define SOBEL(sample)                                   \
  const int x = get_global_id(0), y = get_global_id(1); \
  if (x >= width || y >= height) return;                \
  int gx = 0, gy = 0;                                   \
  for (int j = 0; j < 3; ++j)                           \
    for (int i = 0; i < 3; ++i) {                       \
      const int value = (sample);                       \
      gx += weights[j][i] * value;                      \
      gy += weights[i][j] * value;                      \
    }                                                   \
  dst[y * width + x] = convert_uchar_sat(0.25f * sqrt((float)(gx * gx + gy * gy)));
#define PIXEL(x, y) src[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)]

kernel void sobel_global(global const uchar* src, global uchar* dst, int width, int height) {
  SOBEL(PIXEL(x + i - 1, y + j - 1));
}

kernel void sobel_local(global const uchar* src, global uchar* dst, int width, int height) {
  local uchar tile[BY + 2][BX + 2];
  const int lx = get_local_id(0), ly = get_local_id(1);
  const int x0 = get_group_id(0) * BX - 1, y0 = get_group_id(1) * BY - 1;
  for (int k = ly * BX + lx; k < (BX + 2) * (BY + 2); k += BX * BY) {
    const int row = k / (BX + 2), column = k % (BX + 2);
    tile[row][column] = PIXEL(x0 + column, y0 + row);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  SOBEL(tile[ly + j][lx + i]);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void sobel_image(read_only image2d_t src, global uchar* dst, int width, int height) {
  SOBEL(read_imageui(src, nearest, (int2)(x + i - 1, y + j - 1)).x);
}
