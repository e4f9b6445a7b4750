// One step of k-means on points of eight features: labels each point with its nearest centre,
// and counts the members of each cluster.
#define ASSIGN(means, tally)                                  \
  const float8 point = points[i];                             \
  float least = INFINITY;                                     \
  int best = 0;                                               \
  for (int c = 0; c < clusters; ++c) {                        \
    const float8 d = point - means[c];                        \
    const float distance = dot(d.lo, d.lo) + dot(d.hi, d.hi); \
    if (distance < least) {                                   \
      least = distance;                                       \
      best = c;                                               \
    }                                                         \
  }                                                           \
  labels[i] = best;                                           \
  atomic_inc(&tally[best]);

kernel void kmeans_global(global const float8* points, global const float8* centres, global ushort* labels,
                          global uint* members, int n, int clusters) {
  const int i = get_global_id(0);
  if (i >= n) return;
  ASSIGN(centres, members);
}

kernel void kmeans_local(global const float8* points, global const float8* centres, global ushort* labels,
                         global uint* members, int n, int clusters, local float8* copies, local uint* own) {
  const int i = get_global_id(0), lane = get_local_id(0), size = get_local_size(0);
  for (int c = lane; c < clusters; c += size) {
    copies[c] = centres[c];
    own[c] = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (i < n) {
    ASSIGN(copies, own)
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int c = lane; c < clusters; c += size)
    if (own[c] != 0) atomic_add(&members[c], own[c]);
}
