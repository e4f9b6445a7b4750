// Line integral convolution: each pixel averages a noise picture along the streamline of a swirling flow.
// Each sample's place depends on the one before. The picture holds the flow's turbulence in x and y,
// and the noise in z.
#define TRACE(sample)                                                                  \
  const int x = get_global_id(0), y = get_global_id(1);                                \
  const float2 size = (float2)(get_global_size(0), get_global_size(1));                \
  float2 p = min((float2)(x, y), size - 1.01f);                                        \
  const float heading = atan2(p.y - 0.5f * size.y + 0.5f, p.x - 0.5f * size.x + 0.5f); \
  const float2 drift = (float2)(-sin(heading), cos(heading));                          \
  float sum = 0.0f;                                                                    \
  for (int k = 0; k < steps; ++k) {                                                    \
    const float4 here = sample;                                                        \
    sum += here.z;                                                                     \
    p = clamp(p + drift + 0.02f * (here.xy - 0.5f), (float2)0.0f, size - 1.01f);       \
  }                                                                                    \
  dst[y * get_global_size(0) + x] = sum / steps;

float4 bilinear(global const ushort4* field, int width, float2 p) {
  const int2 cell = convert_int2(p);
  const float2 f = p - convert_float2(cell);
  global const ushort4* corner = field + cell.y * width + cell.x;
  const float4 top = mix(convert_float4(corner[0]), convert_float4(corner[1]), f.x);
  const float4 bottom = mix(convert_float4(corner[width]), convert_float4(corner[width + 1]), f.x);
  return mix(top, bottom, f.y) * (1.0f / 65535);
}

kernel void streamline_global(global const ushort4* field, global float* dst, int steps) {
  TRACE(bilinear(field, get_global_size(0), p));
}

constant sampler_t linear = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

kernel void streamline_image(read_only image2d_t field, global float* dst, int steps) {
  TRACE(read_imagef(field, linear, (p + 0.5f) / size));
}
