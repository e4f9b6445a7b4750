// Each work-item selects and sorts the KEPT largest scores of one column of a half-precision matrix,
// with a heap or a sorted list.
#define HEAP_SELECT(heap)                                      \
  const int i = get_global_id(0);                              \
  if (i >= columns) return;                                    \
  for (int k = 0; k < KEPT; ++k) heap(k) = -INFINITY;          \
  for (int row = 0; row < rows; ++row) {                       \
    const float score = vload_half(row * columns + i, scores); \
    if (score > heap(0)) SINK(heap, score, KEPT)               \
  }                                                            \
  for (int size = KEPT - 1; size >= 0; --size) {               \
    best[size * columns + i] = heap(0);                        \
    const float last = heap(size);                             \
    SINK(heap, last, size)                                     \
  }

// Replaces the least element of a heap.
#define SINK(heap, value, size)                                       \
  {                                                                   \
    int at = 0;                                                       \
    for (int child = 1; child < size; child = 2 * at + 1) {           \
      if (child + 1 < size && heap(child + 1) < heap(child)) ++child; \
      if (heap(child) >= value) break;                                \
      heap(at) = heap(child);                                         \
      at = child;                                                     \
    }                                                                 \
    heap(at) = value;                                                 \
  }

#define IN_ARRAY(k) kept[k]
kernel void top_private(global const half* scores, global float* best, int rows, int columns) {
  float kept[KEPT];
  HEAP_SELECT(IN_ARRAY);
}

#define IN_LOCAL(k) kept[k][get_local_id(0)]
kernel void top_local(global const half* scores, global float* best, int rows, int columns) {
  local float kept[KEPT][GROUP];
  HEAP_SELECT(IN_LOCAL);
}

// Each score passes down the whole list, so that no index depends on data.
kernel void top_registers(global const half* scores, global float* best, int rows, int columns) {
  const int i = get_global_id(0);
  if (i >= columns) return;
  float kept[KEPT];
  for (int k = 0; k < KEPT; ++k) kept[k] = -INFINITY;
  for (int row = 0; row < rows; ++row) {
    float score = vload_half(row * columns + i, scores);
#pragma unroll
    for (int k = 0; k < KEPT; ++k) {
      const float larger = fmax(kept[k], score);
      score = fmin(kept[k], score);
      kept[k] = larger;
    }
  }
  for (int k = 0; k < KEPT; ++k) best[k * columns + i] = kept[k];
}
