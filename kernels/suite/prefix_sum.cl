// Running totals of a long array in three steps: total each block, scan the totals, then scan each block.
// A block has GROUP * EACH elements.
uint sum_before(uint own, local uint* sums) {
  const int lane = get_local_id(0);
  sums[lane] = own;
  for (int gap = 1; gap < GROUP; gap *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if ((lane & gap) != 0) sums[lane] += sums[(lane & -gap) - 1];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return sums[lane] - own;
}

kernel void total_blocks(global const ushort* src, global uint* totals) {
  local uint total;
  const int lane = get_local_id(0), block = get_group_id(0);
  if (lane == 0) total = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  uint own = 0;
  for (int k = 0; k < EACH; ++k) own += src[(block * EACH + k) * GROUP + lane];
  atomic_add(&total, own);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (lane == 0) totals[block] = total;
}

kernel void scan_totals(global const uint* totals, global uint* starts, int blocks) {
  local uint sums[GROUP];
  uint carry = 0;
  for (int first = 0; first < blocks; first += GROUP) {
    const int k = first + get_local_id(0);
    const uint before = sum_before(k < blocks ? totals[k] : 0, sums);
    if (k < blocks) starts[k] = carry + before;
    carry += sums[GROUP - 1];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}

#define SCAN_RUN(in, out)                                     \
  uint own = 0;                                               \
  for (int k = 0; k < EACH; ++k) own += in[run + k];          \
  uint sum = starts[get_group_id(0)] + sum_before(own, sums); \
  for (int k = 0; k < EACH; ++k) out[run + k] = sum += in[run + k];

kernel void scan_global(global const ushort* src, global const uint* starts, global uint* dst) {
  local uint sums[GROUP];
  const int run = get_global_id(0) * EACH;
  SCAN_RUN(src, dst);
}

kernel void scan_local(global const ushort* src, global const uint* starts, global uint* dst) {
  local uint sums[GROUP], block[GROUP * EACH];
  const int lane = get_local_id(0), run = lane * EACH, first = get_group_id(0) * GROUP * EACH;
  for (int k = lane; k < GROUP * EACH; k += GROUP) block[k] = src[first + k];
  barrier(CLK_LOCAL_MEM_FENCE);
  SCAN_RUN(block, block);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = lane; k < GROUP * EACH; k += GROUP) dst[first + k] = block[k];
}
