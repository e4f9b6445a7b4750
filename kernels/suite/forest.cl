// Scores samples of 16 features with a forest of complete decision trees. A node holds a feature's
// number and a threshold; a leaf holds a score in the threshold's place.
#define NODES (2 << DEPTH)
#define DESCEND(tree, feature)                     \
  int at = 1;                                      \
  for (int level = 0; level < DEPTH; ++level) {    \
    const ushort2 node = tree[at];                 \
    at = 2 * at + (feature(node.x & 15) > node.y); \
  }                                                \
  score += tree[at].y;

#define IN_BUFFER(f) samples[i * 16 + (f)]
kernel void forest_global(global const ushort2* nodes, global const ushort* samples, global float* scores,
                          int trees) {
  const int i = get_global_id(0);
  uint score = 0;
  for (int t = 0; t < trees; ++t) {
    DESCEND((nodes + t * NODES), IN_BUFFER)
  }
  scores[i] = tanh(score / (32768.0f * trees) - 1.0f);
}

#define IN_ARRAY(f) features[f]
kernel void forest_private(global const ushort2* nodes, global const ushort* samples, global float* scores,
                           int trees) {
  const int i = get_global_id(0);
  ushort features[16];
  for (int f = 0; f < 16; ++f) features[f] = IN_BUFFER(f);
  uint score = 0;
  for (int t = 0; t < trees; ++t) {
    DESCEND((nodes + t * NODES), IN_ARRAY)
  }
  scores[i] = tanh(score / (32768.0f * trees) - 1.0f);
}

// The group keeps its samples, and one tree at a time, in local memory.
#define IN_COLUMNS(f) columns[f][lane]
kernel void forest_local(global const ushort2* nodes, global const ushort* samples, global float* scores,
                         int trees) {
  local ushort2 copy[NODES];
  local ushort columns[16][GROUP];
  const int i = get_global_id(0), lane = get_local_id(0);
  for (int f = 0; f < 16; ++f) columns[f][lane] = IN_BUFFER(f);
  uint score = 0;
  for (int t = 0; t < trees; ++t) {
    for (int k = lane; k < NODES; k += GROUP) copy[k] = nodes[t * NODES + k];
    barrier(CLK_LOCAL_MEM_FENCE);
    DESCEND(copy, IN_COLUMNS)
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  scores[i] = tanh(score / (32768.0f * trees) - 1.0f);
}
