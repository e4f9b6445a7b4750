// Renders a cube of 8-bit densities by marching a ray through it for each pixel, until the ray is opaque.
#define MARCH(density)                                                                       \
  const int x = get_global_id(0), y = get_global_id(1), size = get_global_size(0);           \
  const float2 screen = ((float2)(x, y) + 0.5f) / size - 0.5f;                               \
  const float3 direction = normalize((float3)(0.4f * screen + (float2)(0.1f, 0.05f), 1.0f)); \
  float3 p = (float3)((0.6f * screen + 0.5f) * (side - 1), 0.0f);                            \
  float light = 0.0f, clear = 1.0f;                                                          \
  while (clear > 0.002f && all(p >= 0.0f) && all(p < side - 1.0f)) {                         \
    const float value = density, alpha = opacity * value * value;                            \
    light += clear * alpha * value;                                                          \
    clear *= 1.0f - alpha;                                                                   \
    p += direction;                                                                          \
  }                                                                                          \
  picture[y * size + x] = light;

float trilinear(global const uchar* volume, int side, float3 p) {
  const int3 cell = convert_int3(p);
  const float3 f = p - convert_float3(cell);
  global const uchar* near = volume + (cell.z * side + cell.y) * side + cell.x;
  global const uchar* far = near + side * side;
  const float4 plane = mix((float4)(near[0], near[1], near[side], near[side + 1]),
                           (float4)(far[0], far[1], far[side], far[side + 1]), f.z);
  const float2 row = mix(plane.lo, plane.hi, f.y);
  return mix(row.x, row.y, f.x) * (1.0f / 255);
}

kernel void raycast_global(global const uchar* volume, global float* picture, int side, float opacity) {
  MARCH(trilinear(volume, side, p));
}

constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

kernel void raycast_image(read_only image3d_t volume, global float* picture, int side, float opacity) {
  MARCH(read_imagef(volume, linear, (float4)(p + 0.5f, 0.0f)).x);
}
