// Each work-group merge-sorts a segment of records by key. In each pass, a record finds
// its place by a binary search of the neighbouring run. A record is a key and a payload.
#define MERGE(from, to)                                                    \
  for (int k = lane; k < SEGMENT; k += GROUP) {                            \
    const uint2 record = from[k];                                          \
    const int other = (k & -run) ^ run;                                    \
    const bool second = (k & run) != 0;                                    \
    int low = 0, high = run;                                               \
    while (low < high) {                                                   \
      const int middle = (low + high) / 2;                                 \
      const uint key = from[other + middle].x;                             \
      if (key < record.x || (second && key == record.x)) low = middle + 1; \
      else high = middle;                                                  \
    }                                                                      \
    to[(k & ~run) + low] = record;                                         \
  }

#define SORT(space, one, two, fence)                                    \
  space uint2 *from = one, *to = two;                                   \
  for (int k = lane; k < SEGMENT; k += GROUP) from[k] = src[first + k]; \
  for (int run = 1; run < SEGMENT; run *= 2) {                          \
    barrier(fence);                                                     \
    MERGE(from, to)                                                     \
    space uint2* const merged = to;                                     \
    to = from;                                                          \
    from = merged;                                                      \
  }                                                                     \
  barrier(fence);                                                       \
  for (int k = lane; k < SEGMENT; k += GROUP) dst[first + k] = from[k];

kernel void merge_global(global const uint2* src, global uint2* dst, global uint2* scratch) {
  const int lane = get_local_id(0), first = get_group_id(0) * SEGMENT;
  SORT(global, scratch + 2 * first, scratch + 2 * first + SEGMENT, CLK_GLOBAL_MEM_FENCE);
}

kernel void merge_local(global const uint2* src, global uint2* dst) {
  local uint2 halves[2][SEGMENT];
  const int lane = get_local_id(0), first = get_group_id(0) * SEGMENT;
  SORT(local, halves[0], halves[1], CLK_LOCAL_MEM_FENCE);
}
