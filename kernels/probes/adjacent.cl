// Sixteen reads in a trip, from a row of a local array that is known to be aligned. `drift` is 0, but the
// compiler cannot know that.
__kernel void row_reads(__global float* out, uint drift, int trips) {
  __local float rows[2 * 16] __attribute__((aligned(16)));
  const uint lane = get_local_id(0);
  for (uint i = lane; i < 2 * 16; i += get_local_size(0)) rows[i] = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  float sum = 0;
  uint row = lane / 16;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip, row += drift) {
    __local const float* words = rows + (row & 1) * 16;
#pragma unroll
    for (int k = 0; k < 16; ++k) sum += words[k];
  }
  out[get_global_id(0)] = sum;
}
