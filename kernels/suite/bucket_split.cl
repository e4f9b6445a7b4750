// The first pass of a sample sort: each key descends an implicit tree of splitters to find its bucket, and
// the buckets are counted. Node k has children 2k and 2k + 1, and holds its splitter as a 16-bit fraction
// of the range that reaches it, so that any contents make a valid tree, with buckets of unequal size.
#define BUCKETS (1 << LEVELS)
#define CLASSIFY(tree, tally)                                                    \
  for (int k = get_global_id(0); k < n; k += get_global_size(0)) {               \
    const uint key = keys[k];                                                    \
    uint node = 1, low = 0, high = UINT_MAX;                                     \
    for (int level = 0; level < LEVELS; ++level) {                               \
      const uint splitter = low + mul_hi(high - low, (uint)tree[node] << 16);    \
      const bool above = key > splitter;                                         \
      low = above ? splitter : low;                                              \
      high = above ? high : splitter;                                            \
      node = 2 * node + above;                                                   \
    }                                                                            \
    buckets[k] = node - BUCKETS;                                                 \
    atomic_inc(tally + (node - BUCKETS));                                        \
  }
#define EACH_BUCKET for (int b = get_local_id(0); b < BUCKETS; b += get_local_size(0))
#define CLASSIFY_LOCALLY(tree)              \
  local uint mine[BUCKETS];                 \
  EACH_BUCKET mine[b] = 0;                  \
  barrier(CLK_LOCAL_MEM_FENCE);             \
  CLASSIFY(tree, mine);                     \
  barrier(CLK_LOCAL_MEM_FENCE);             \
  EACH_BUCKET if (mine[b]) atomic_add(sizes + b, mine[b]);

kernel void split_global(global const uint* keys, global const ushort* splitters, global ushort* buckets,
                         global uint* sizes, int n) {
  CLASSIFY(splitters, sizes);
}

kernel void split_local_counts(global const uint* keys, global const ushort* splitters,
                               global ushort* buckets, global uint* sizes, int n) {
  CLASSIFY_LOCALLY(splitters);
}

kernel void split_constant(global const uint* keys, constant ushort* splitters, global ushort* buckets,
                           global uint* sizes, int n) {
  CLASSIFY_LOCALLY(splitters);
}

kernel void split_local(global const uint* keys, global const ushort* splitters, global ushort* buckets,
                        global uint* sizes, int n) {
  local ushort copy[BUCKETS];
  EACH_BUCKET copy[b] = splitters[b];
  CLASSIFY_LOCALLY(copy);
}
