// Approximate nearest neighbours on a proximity graph. Each query walks HOPS times to the neighbour that is
// closest to it, and reports the best node seen. A node has eight links and PARTS * 16 bytes of features.
uint gap(uchar16 a, uchar16 b) {
  const uint16 d = convert_uint16(abs_diff(a, b)), squares = d * d;
  const uint8 eight = squares.lo + squares.hi;
  const uint4 four = eight.lo + eight.hi;
  return four.x + four.y + four.z + four.w;
}

#define WALK(query_part)                                                               \
  uint node = entries[id];                                                             \
  uint2 best = (uint2)(UINT_MAX, node);                                                \
  for (int hop = 0; hop < HOPS; ++hop) {                                               \
    uint2 closest = (uint2)(UINT_MAX, node);                                           \
    for (int e = 0; e < 8; ++e) {                                                      \
      const uint other = links[node * 8 + e];                                          \
      uint sum = 0;                                                                    \
      for (int p = 0; p < PARTS; ++p) sum += gap(query_part, points[other * PARTS + p]); \
      if (sum < closest.x) closest = (uint2)(sum, other);                              \
    }                                                                                  \
    node = closest.y;                                                                  \
    if (closest.x < best.x) best = closest;                                            \
  }                                                                                    \
  answers[id] = best;
#define ARGUMENTS                                                                           \
  global const uchar16 *points, global const uint *links, global const uchar16 *queries,    \
      global const uint *entries, global uint2 *answers

kernel void walk_global(ARGUMENTS) {
  const int id = get_global_id(0);
  WALK(queries[id * PARTS + p]);
}

kernel void walk_private(ARGUMENTS) {
  const int id = get_global_id(0);
  uchar16 query[PARTS];
  for (int p = 0; p < PARTS; ++p) query[p] = queries[id * PARTS + p];
  WALK(query[p]);
}

// Eight items share a query, one for each link, and compare their candidates in local memory.
kernel void walk_local(ARGUMENTS) {
  local uchar16 query[16][PARTS];
  local uint2 candidates[16][8];
  const int id = get_global_id(0) / 8, team = get_local_id(0) / 8, member = get_local_id(0) % 8;
  for (int p = member; p < PARTS; p += 8) query[team][p] = queries[id * PARTS + p];
  uint node = entries[id];
  uint2 best = (uint2)(UINT_MAX, node);
  for (int hop = 0; hop < HOPS; ++hop) {
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint other = links[node * 8 + member];
    uint sum = 0;
    for (int p = 0; p < PARTS; ++p) sum += gap(query[team][p], points[other * PARTS + p]);
    candidates[team][member] = (uint2)(sum, other);
    barrier(CLK_LOCAL_MEM_FENCE);
    uint2 closest = candidates[team][0];
    for (int e = 1; e < 8; ++e)
      if (candidates[team][e].x < closest.x) closest = candidates[team][e];
    node = closest.y;
    if (closest.x < best.x) best = closest;
  }
  if (member == 0) answers[id] = best;
}
