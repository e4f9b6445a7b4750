// The Lomb-Scargle periodogram of an unevenly sampled signal: each item fits a sinusoid of one frequency.
// A sample is a time and a value. The sums are of y cos, y sin, cos^2 and cos sin.
float4 terms(float2 sample, float omega) {
  float c;
  const float s = sincos(omega * sample.x, &c);
  return (float4)(sample.y * c, sample.y * s, c * c, c * s);
}

float power_of(float4 sums, int n) {
  const float cc = sums.z, ss = n - sums.z, cs = sums.w;
  return 0.5f * (ss * sums.x * sums.x - 2.0f * cs * sums.x * sums.y + cc * sums.y * sums.y) /
         (cc * ss - cs * cs);
}

#define OMEGA (10.0f + spacing * get_global_id(0))
#define FIT(sample)                                           \
  const float omega = OMEGA;                                  \
  float4 sums = 0.0f;                                         \
  for (int k = 0; k < n; ++k) sums += terms(sample, omega);   \
  power[get_global_id(0)] = power_of(sums, n);

kernel void fit_global(global const float2* samples, global float* power, int n, float spacing) {
  FIT(samples[k]);
}

kernel void fit_constant(constant float2* samples, global float* power, int n, float spacing) {
  FIT(samples[k]);
}

kernel void fit_local(global const float2* samples, global float* power, int n, float spacing) {
  local float2 tile[128];
  const int lane = get_local_id(0);
  const float omega = OMEGA;
  float4 sums = 0.0f;
  for (int start = 0; start < n; start += 128) {
    if (start + lane < n) tile[lane] = samples[start + lane];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < min(128, n - start); ++k) sums += terms(tile[k], omega);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  power[get_global_id(0)] = power_of(sums, n);
}
