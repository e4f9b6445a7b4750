// One stable pass of a radix sort on a 4-bit digit. Each work-group sorts its own block of keys.
#define DIGIT(key) ((key) >> shift & 15)

// Each work-item counts a run of keys, the group turns the counts into places, and each scatters its run.
#define PASS(source, target, places, fence)                                                        \
  for (int d = 0; d < 16; ++d) places[d * GROUP + lane] = 0;                                       \
  for (int k = lane * EACH; k < (lane + 1) * EACH; ++k) ++places[DIGIT(source[k]) * GROUP + lane]; \
  barrier(fence);                                                                                  \
  uint own = 0;                                                                                    \
  for (int k = 0; k < 16; ++k) own += places[lane * 16 + k];                                       \
  uint place = sum_before(own, sums);                                                              \
  for (int k = 0; k < 16; ++k) {                                                                   \
    const uint count = places[lane * 16 + k];                                                      \
    places[lane * 16 + k] = place;                                                                 \
    place += count;                                                                                \
  }                                                                                                \
  barrier(fence);                                                                                  \
  for (int k = lane * EACH; k < (lane + 1) * EACH; ++k) {                                          \
    const uint key = source[k];                                                                    \
    target[places[DIGIT(key) * GROUP + lane]++] = key;                                             \
  }

uint sum_before(uint own, local uint* sums) {
  const int lane = get_local_id(0);
  uint sum = own;
  for (int step = 1; step < GROUP; step *= 2) {
    sums[lane] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane >= step) sum += sums[lane - step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return sum - own;
}

kernel void radix_global(global const uint* src, global uint* dst, global ushort* scratch, int shift) {
  local uint sums[GROUP];
  const int lane = get_local_id(0), first = get_group_id(0) * GROUP * EACH;
  global ushort* counts = scratch + get_group_id(0) * 16 * GROUP;
  PASS((src + first), (dst + first), counts, CLK_GLOBAL_MEM_FENCE);
}

kernel void radix_local_counts(global const uint* src, global uint* dst, int shift) {
  local uint sums[GROUP];
  local ushort counts[16 * GROUP];
  const int lane = get_local_id(0), first = get_group_id(0) * GROUP * EACH;
  PASS((src + first), (dst + first), counts, CLK_LOCAL_MEM_FENCE);
}

kernel void radix_local(global const uint* src, global uint* dst, int shift) {
  local uint sums[GROUP], unsorted[GROUP * EACH], sorted[GROUP * EACH];
  local ushort counts[16 * GROUP];
  const int lane = get_local_id(0), first = get_group_id(0) * GROUP * EACH;
  for (int k = lane; k < GROUP * EACH; k += GROUP) unsorted[k] = src[first + k];
  barrier(CLK_LOCAL_MEM_FENCE);
  PASS(unsorted, sorted, counts, CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = lane; k < GROUP * EACH; k += GROUP) dst[first + k] = sorted[k];
}
