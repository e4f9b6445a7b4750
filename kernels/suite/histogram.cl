// Counts the 256 grey levels of a picture, four pixels at a time, in a loop over the whole grid.
#define COUNT(bins)                                                \
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) { \
    const uchar4 four = pixels[i];                                 \
    atomic_inc(&bins[four.x]);                                     \
    atomic_inc(&bins[four.y]);                                     \
    atomic_inc(&bins[four.z]);                                     \
    atomic_inc(&bins[four.w]);                                     \
  }
#define COUNT_IN_GROUP(bins)                                                  \
  local uint bins[256];                                                       \
  for (int b = get_local_id(0); b < 256; b += get_local_size(0)) bins[b] = 0; \
  barrier(CLK_LOCAL_MEM_FENCE);                                               \
  COUNT(bins)                                                                 \
  barrier(CLK_LOCAL_MEM_FENCE);

kernel void histogram_global(global const uchar4* pixels, global uint* counts, int n) {
  COUNT(counts);
}

kernel void histogram_local(global const uchar4* pixels, global uint* counts, int n) {
  COUNT_IN_GROUP(own);
  for (int b = get_local_id(0); b < 256; b += get_local_size(0))
    if (own[b] != 0) atomic_add(&counts[b], own[b]);
}

// Without global atomics: each group stores its counts, and a second kernel adds them up.
kernel void histogram_parts(global const uchar4* pixels, global uint* parts, int n) {
  COUNT_IN_GROUP(own);
  for (int b = get_local_id(0); b < 256; b += get_local_size(0)) parts[get_group_id(0) * 256 + b] = own[b];
}

kernel void histogram_merge(global const uint* parts, global uint* counts, int groups) {
  const int b = get_global_id(0);
  uint sum = 0;
  for (int g = 0; g < groups; ++g) sum += parts[g * 256 + b];
  counts[b] = sum;
}
