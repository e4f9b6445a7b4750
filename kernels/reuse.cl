// Each work-item averages READS elements of its own group's block, so every element is read READS times.
// GROUP is a power of two.
#define START (get_global_id(1) * W + get_group_id(0) * GROUP)
#define AVERAGE(block)                                              \
  const int l = get_local_id(0);                                    \
  float mean = 0.0f;                                                \
  for (int i = 0; i < READS; ++i) mean += (block)[(l + i) & (GROUP - 1)] * (1.0f / READS);

kernel void reuse_global(global const float* restrict c, global float* restrict d) {
  AVERAGE(c + START)
  d[START + l] = mean;
}

kernel void reuse_in_place(global float* c) {
  AVERAGE(c + START)
  if (READS > 1) barrier(CLK_GLOBAL_MEM_FENCE);
  c[START + l] = mean;
}

kernel void reuse_local(global const float* restrict c, global float* restrict d) {
  local float copy[GROUP];
  copy[get_local_id(0)] = c[START + get_local_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  AVERAGE(copy)
  d[START + l] = mean;
}
