// Batched radix-2 Fourier transforms of 2^BITS complex points, one for each work-group.
#define POINTS (1 << BITS)

uint reversed(uint index) {
  uint result = 0;
  for (int b = 0; b < BITS; ++b) result |= (index >> b & 1) << (BITS - 1 - b);
  return result;
}

float2 computed_twiddle(int k) {
  float c;
  const float s = sincos(-2.0f * M_PI_F * k / POINTS, &c);
  return (float2)(c, s);
}

#define TRANSFORM(data, fence, twiddle)                                          \
  for (int k = lane; k < POINTS; k += GROUP) data[reversed(k)] = src[first + k]; \
  for (int span = 1; span < POINTS; span *= 2) {                                 \
    barrier(fence);                                                              \
    for (int pair = lane; pair < POINTS / 2; pair += GROUP) {                    \
      const int within = pair & (span - 1), at = 2 * pair - within;              \
      const int turn = within * (POINTS / 2 / span);                             \
      const float2 w = twiddle, a = data[at], b = data[at + span];               \
      const float2 t = (float2)(w.x * b.x - w.y * b.y, w.x * b.y + w.y * b.x);   \
      data[at] = a + t;                                                          \
      data[at + span] = a - t;                                                   \
    }                                                                            \
  }

kernel void fft_global(global const float2* src, global float2* dst) {
  const int lane = get_local_id(0), first = get_group_id(0) * POINTS;
  global float2* points = dst + first;
  TRANSFORM(points, CLK_GLOBAL_MEM_FENCE, computed_twiddle(turn));
}

kernel void fft_local(global const float2* src, global float2* dst) {
  local float2 points[POINTS];
  const int lane = get_local_id(0), first = get_group_id(0) * POINTS;
  TRANSFORM(points, CLK_LOCAL_MEM_FENCE, computed_twiddle(turn));
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = lane; k < POINTS; k += GROUP) dst[first + k] = points[k];
}

kernel void fft_local_table(global const float2* src, global float2* dst) {
  local float2 points[POINTS], twiddles[POINTS / 2];
  const int lane = get_local_id(0), first = get_group_id(0) * POINTS;
  for (int k = lane; k < POINTS / 2; k += GROUP) twiddles[k] = computed_twiddle(k);
  TRANSFORM(points, CLK_LOCAL_MEM_FENCE, twiddles[turn]);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = lane; k < POINTS; k += GROUP) dst[first + k] = points[k];
}
