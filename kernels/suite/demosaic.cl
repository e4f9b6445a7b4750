// Colour from a 12-bit RGGB mosaic by gradient-corrected linear interpolation over 5x5 pixels.
#define DEVELOP(at, x, y)                                                                        \
  develop(at(0, 0), at(-1, 0) + at(1, 0), at(0, -1) + at(0, 1), at(-2, 0) + at(2, 0),            \
          at(0, -2) + at(0, 2), at(-1, -1) + at(1, -1) + at(-1, 1) + at(1, 1), (x) & 1, (y) & 1)
#define RAW(x, y) raw[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)]

uchar4 develop(int centre, int h1, int v1, int h2, int v2, int diagonal, int odd_x, int odd_y) {
  int3 rgb;
  if (odd_x == odd_y) {
    const int green = 8 * centre + 4 * (h1 + v1) - 2 * (h2 + v2);
    const int other = 12 * centre + 4 * diagonal - 3 * (h2 + v2);
    rgb = odd_x ? (int3)(other, green, 16 * centre) : (int3)(16 * centre, green, other);
  } else {
    const int along = 10 * centre + 8 * h1 - 2 * (h2 + diagonal) + v2;
    const int across = 10 * centre + 8 * v1 - 2 * (v2 + diagonal) + h2;
    rgb = odd_x ? (int3)(along, 16 * centre, across) : (int3)(across, 16 * centre, along);
  }
  return (uchar4)(convert_uchar3_sat(rgb >> 8), (uchar)255);
}

#define IN_BUFFER(i, j) RAW(x + i, y + j)
kernel void demosaic_global(global const ushort* raw, global uchar4* dst, int width, int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  dst[y * width + x] = DEVELOP(IN_BUFFER, x, y);
}

#define IN_TILE(i, j) tile[ly + 2 + j][lx + 2 + i]
kernel void demosaic_local(global const ushort* raw, global uchar4* dst, int width, int height) {
  local ushort tile[12][36];
  const int x = get_global_id(0), y = get_global_id(1), lx = get_local_id(0), ly = get_local_id(1);
  for (int k = ly * 32 + lx; k < 12 * 36; k += 256)
    tile[k / 36][k % 36] = RAW(x - lx - 2 + k % 36, y - ly - 2 + k / 36);
  barrier(CLK_LOCAL_MEM_FENCE);
  dst[y * width + x] = DEVELOP(IN_TILE, x, y);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

#define IN_IMAGE(i, j) read_imageui(raw, nearest, (int2)(x + i, y + j)).x
kernel void demosaic_image(read_only image2d_t raw, global uchar4* dst, int width, int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  dst[y * width + x] = DEVELOP(IN_IMAGE, x, y);
}

// Each item develops one 2x2 cell from a private window.
#define LEFT(i, j) window[row + 2 + j][2 + i]
#define RIGHT(i, j) window[row + 2 + j][3 + i]
kernel void demosaic_private(global const ushort* raw, global uchar4* dst, int width, int height) {
  const int x = 2 * get_global_id(0), y = 2 * get_global_id(1);
  int window[6][6];
#pragma unroll
  for (int j = 0; j < 6; ++j)
#pragma unroll
    for (int i = 0; i < 6; ++i) window[j][i] = RAW(x + i - 2, y + j - 2);
#pragma unroll
  for (int row = 0; row < 2; ++row)
    ((global uchar8*)dst)[((y + row) * width + x) / 2] =
        (uchar8)(DEVELOP(LEFT, 0, row), DEVELOP(RIGHT, 1, row));
}
