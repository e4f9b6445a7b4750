// Motion search: for each 8 x 8 block of a frame, the shift of the previous frame, below 16 on both axes,
// with the least sum of absolute differences. One group for each block, and one work-item for each shift.
// The previous frame has a margin of 16 on the right and at the bottom.
#define MATCH(own, shifted)                                     \
  uint cost = 0;                                                \
  for (int j = 0; j < 8; ++j)                                   \
    for (int i = 0; i < 8; ++i) cost += abs_diff(own, shifted); \
  atomic_min(&best, cost << 8 | dy << 4 | dx);                  \
  barrier(CLK_LOCAL_MEM_FENCE);                                 \
  if (dx == 0 && dy == 0) motion[y / 8 * (width / 8) + x / 8] = (uchar2)(best & 15, best >> 4 & 15);

#define BEGIN                                                 \
  local uint best;                                            \
  const int dx = get_local_id(0), dy = get_local_id(1);       \
  const int x = get_group_id(0) * 8, y = get_group_id(1) * 8; \
  if (dx == 0 && dy == 0) best = UINT_MAX;

kernel void match_global(global const uchar* frame, global const uchar* previous, global uchar2* motion,
                         int width) {
  BEGIN;
  barrier(CLK_LOCAL_MEM_FENCE);
  MATCH(frame[(y + j) * width + x + i], previous[(y + dy + j) * (width + 16) + x + dx + i]);
}

kernel void match_local(global const uchar* frame, global const uchar* previous, global uchar2* motion,
                        int width) {
  local uchar block[8][8], window[24][24];
  BEGIN;
  if (dx < 8 && dy < 8) block[dy][dx] = frame[(y + dy) * width + x + dx];
  for (int j = dy; j < 24; j += 16)
    for (int i = dx; i < 24; i += 16) window[j][i] = previous[(y + j) * (width + 16) + x + i];
  barrier(CLK_LOCAL_MEM_FENCE);
  MATCH(block[j][i], window[dy + j][dx + i]);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void match_image(global const uchar* frame, read_only image2d_t previous, global uchar2* motion,
                        int width) {
  BEGIN;
  barrier(CLK_LOCAL_MEM_FENCE);
  MATCH((uint)frame[(y + j) * width + x + i],
        read_imageui(previous, nearest, (int2)(x + dx + i, y + dy + j)).x);
}
