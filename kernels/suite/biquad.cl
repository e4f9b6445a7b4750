// A cascade of four recursive second-order filters on 16-bit audio. One work-item filters one channel.
constant float sections[4][5] = {{0.0675f, 0.1349f, 0.0675f, -1.1430f, 0.4128f},
                                 {0.2066f, 0.4131f, 0.2066f, -0.3695f, 0.1958f},
                                 {0.9565f, -1.9131f, 0.9565f, -1.9112f, 0.9150f},
                                 {0.3913f, 0.7827f, 0.3913f, 0.3695f, 0.1958f}};

float filtered(short sample, float2* state) {
  float x = sample * (1.0f / 32768);
  for (int s = 0; s < 4; ++s) {
    constant float* c = sections[s];
    const float y = c[0] * x + state[s].x;
    state[s] = (float2)(c[1] * x - c[3] * y + state[s].y, c[2] * x - c[4] * y);
    x = y;
  }
  return x;
}

kernel void biquad_global(global const short* src, global float* dst, int samples) {
  const int first = get_global_id(0) * samples;
  float2 state[4] = {0.0f, 0.0f, 0.0f, 0.0f};
  for (int t = first; t < first + samples; ++t) dst[t] = filtered(src[t], state);
}

kernel void biquad_vector(global const short* src, global float* dst, int samples) {
  const int first = get_global_id(0) * samples;
  float2 state[4] = {0.0f, 0.0f, 0.0f, 0.0f};
  for (int t = first / 4; t < (first + samples) / 4; ++t) {
    const short4 in = ((global const short4*)src)[t];
    float4 out;
    out.x = filtered(in.x, state);
    out.y = filtered(in.y, state);
    out.z = filtered(in.z, state);
    out.w = filtered(in.w, state);
    ((global float4*)dst)[t] = out;
  }
}

// A group of 32 moves 32 samples of each of its channels through a tile, so that it reads and writes rows.
kernel void biquad_local(global const short* src, global float* dst, int samples) {
  local float tile[32][33];
  const int lane = get_local_id(0), first = get_group_id(0) * 32 * samples;
  float2 state[4] = {0.0f, 0.0f, 0.0f, 0.0f};
  for (int t = 0; t < samples; t += 32) {
    for (int c = 0; c < 32; ++c) tile[c][lane] = src[first + c * samples + t + lane];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 32; ++k) tile[lane][k] = filtered(tile[lane][k], state);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int c = 0; c < 32; ++c) dst[first + c * samples + t + lane] = tile[c][lane];
  }
}
