// Rotates a colour picture about its centre, with bilinear interpolation and a black surround.
float2 source_of(int x, int y, int width, int height, float angle) {
  const float2 centre = 0.5f * (float2)(width, height), p = (float2)(x, y) - centre;
  const float c = cos(angle), s = sin(angle);
  return (float2)(c * p.x - s * p.y, s * p.x + c * p.y) + centre;
}

float4 pixel(global const uchar4* src, int x, int y, int width, int height) {
  if (x < 0 || y < 0 || x >= width || y >= height) return 0.0f;
  return convert_float4(src[y * width + x]) * (1.0f / 255.0f);
}

kernel void rotate_global(global const uchar4* src, global float4* dst, int width, int height, float angle) {
  const int x = get_global_id(0), y = get_global_id(1);
  const float2 p = source_of(x, y, width, height, angle), corner = floor(p), f = p - corner;
  const int u = corner.x, v = corner.y;
  const float4 top = mix(pixel(src, u, v, width, height), pixel(src, u + 1, v, width, height), f.x);
  const float4 bottom =
      mix(pixel(src, u, v + 1, width, height), pixel(src, u + 1, v + 1, width, height), f.x);
  dst[y * width + x] = mix(top, bottom, f.y);
}

constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;

kernel void rotate_image(read_only image2d_t src, global float4* dst, int width, int height, float angle) {
  const int x = get_global_id(0), y = get_global_id(1);
  dst[y * width + x] = read_imagef(src, linear, source_of(x, y, width, height, angle) + 0.5f);
}
