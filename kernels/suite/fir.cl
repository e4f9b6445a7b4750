// Finite impulse response filter: dst[i] is the sum over k of taps[k] * src[i + k].
kernel void fir_global(global const float* src, global const float* taps, global float* dst, int n,
                       int order) {
  const int i = get_global_id(0);
  if (i >= n) return;
  float sum = 0.0f;
  for (int k = 0; k < order; ++k) sum += taps[k] * src[i + k];
  dst[i] = sum;
}

kernel void fir_local(global const float* src, constant float* taps, global float* dst, int n, int order,
                      local float* window) {
  const int i = get_global_id(0), lane = get_local_id(0), size = get_local_size(0);
  const int first = i - lane;
  for (int k = lane; k < size + order - 1; k += size)
    window[k] = first + k < n + order ? src[first + k] : 0.0f;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (i >= n) return;
  float sum = 0.0f;
  for (int k = 0; k < order; ++k) sum += taps[k] * window[lane + k];
  dst[i] = sum;
}

// Four outputs for each work-item, from a window that slides through registers. n is a multiple of four.
kernel void fir_private(global const float* src, constant float* taps, global float* dst, int n, int order) {
  const int i = get_global_id(0) * 4;
  if (i >= n) return;
  float4 window = vload4(0, src + i), sum = 0.0f;
  for (int k = 0; k < order; ++k) {
    sum += taps[k] * window;
    window = (float4)(window.yzw, src[i + k + 4]);
  }
  vstore4(sum, 0, dst + i);
}
