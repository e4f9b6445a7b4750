// Each work-group sorts a segment of two keys for each work-item with a bitonic network.
#define SORT(keys, fence)                            \
  for (uint run = 2; run <= 2 * size; run *= 2)      \
    for (uint gap = run / 2; gap > 0; gap /= 2) {    \
      barrier(fence);                                \
      const uint at = 2 * lane - (lane & (gap - 1)); \
      const uint a = keys[at], b = keys[at + gap];   \
      if ((a > b) == ((at & run) == 0)) {            \
        keys[at] = b;                                \
        keys[at + gap] = a;                          \
      }                                              \
    }

kernel void bitonic_global(global const uint* src, global uint* dst) {
  const uint lane = get_local_id(0), size = get_local_size(0), first = get_group_id(0) * 2 * size;
  global uint* segment = dst + first;
  segment[lane] = src[first + lane];
  segment[lane + size] = src[first + lane + size];
  SORT(segment, CLK_GLOBAL_MEM_FENCE);
}

kernel void bitonic_local(global const uint* src, global uint* dst, local uint* segment) {
  const uint lane = get_local_id(0), size = get_local_size(0), first = get_group_id(0) * 2 * size;
  segment[lane] = src[first + lane];
  segment[lane + size] = src[first + lane + size];
  SORT(segment, CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
  dst[first + lane] = segment[lane];
  dst[first + lane + size] = segment[lane + size];
}
