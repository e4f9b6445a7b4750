// Edge-preserving blur: neighbours count less the farther they are in place and in colour.
#define BLUR(sample)                                                        \
  const int x = get_global_id(0), y = get_global_id(1);                     \
  if (x >= width || y >= height) return;                                    \
  const float4 centre = sample(0, 0);                                       \
  float4 sum = 0.0f;                                                        \
  float total = 0.0f;                                                       \
  for (int j = -radius; j <= radius; ++j)                                   \
    for (int i = -radius; i <= radius; ++i) {                               \
      const float4 colour = sample(i, j);                                   \
      const float3 d = colour.xyz - centre.xyz;                             \
      const float weight = exp(-0.1f * (i * i + j * j) - 8.0f * dot(d, d)); \
      sum += weight * colour;                                               \
      total += weight;                                                      \
    }                                                                       \
  dst[y * width + x] = sum / total;
#define PIXEL(x, y) \
  (convert_float4(src[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)]) * (1.0f / 255))

#define IN_BUFFER(i, j) PIXEL(x + i, y + j)
kernel void bilateral_global(global const uchar4* src, global float4* dst, int width, int height,
                             int radius) {
  BLUR(IN_BUFFER);
}

#define IN_TILE(i, j) tile[(ly + radius + j) * side + lx + radius + i]
kernel void bilateral_local(global const uchar4* src, global float4* dst, int width, int height, int radius,
                            local float4* tile) {
  const int lx = get_local_id(0), ly = get_local_id(1), side = 16 + 2 * radius;
  const int x0 = get_group_id(0) * 16 - radius, y0 = get_group_id(1) * 16 - radius;
  for (int j = ly; j < side; j += 16)
    for (int i = lx; i < side; i += 16) tile[j * side + i] = PIXEL(x0 + i, y0 + j);
  barrier(CLK_LOCAL_MEM_FENCE);
  BLUR(IN_TILE);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

#define IN_IMAGE(i, j) read_imagef(src, nearest, (int2)(x + i, y + j))
kernel void bilateral_image(read_only image2d_t src, global float4* dst, int width, int height, int radius) {
  BLUR(IN_IMAGE);
}
