// Lucas-Kanade tracking: each item moves a square patch about its feature, by damped Gauss-Newton steps,
// until it matches the next frame. Positions fall between pixels, so both frames are read bilinearly.
#define SIDE (2 * RADIUS + 1)
#define EACH_PIXEL               \
  for (int j = 0; j < SIDE; ++j) \
    for (int i = 0; i < SIDE; ++i)
#define HERE (corner + (float2)(i, j))
// The first frame's gradient, and its value.
#define SLOPE(read)                                                                               \
  (float3)(read(before, HERE + (float2)(1, 0)) - read(before, HERE - (float2)(1, 0)),             \
           read(before, HERE + (float2)(0, 1)) - read(before, HERE - (float2)(0, 1)),             \
           read(before, HERE))
#define TRACK(read, first_use, later_use)                                                         \
  const int id = get_global_id(0);                                                                \
  const float2 corner = 4.0f + features[id] * (float2)(W - SIDE - 8, H - SIDE - 8);               \
  float xx = 0.1f * SIDE * SIDE, yy = xx, xy = 0.0f;                                              \
  EACH_PIXEL {                                                                                    \
    const float3 s = first_use;                                                                   \
    xx += s.x * s.x, xy += s.x * s.y, yy += s.y * s.y;                                            \
  }                                                                                               \
  const float scale = 1.0f / (xx * yy - xy * xy);                                                 \
  float2 shift = 0.0f;                                                                            \
  for (int n = 0; n < STEPS; ++n) {                                                               \
    float2 b = 0.0f;                                                                              \
    EACH_PIXEL {                                                                                  \
      const float3 s = later_use;                                                                 \
      b += s.xy * (s.z - read(after, HERE + shift));                                              \
    }                                                                                             \
    shift = clamp(shift + scale * (float2)(yy * b.x - xy * b.y, xx * b.y - xy * b.x), -2.0f, 2.0f); \
  }                                                                                               \
  flow[id] = shift;

float from_buffer(global const uchar* frame, float2 p) {
  const int2 cell = convert_int2(p);
  const float2 f = p - convert_float2(cell);
  frame += cell.y * W + cell.x;
  const float2 column = mix((float2)(frame[0], frame[W]), (float2)(frame[1], frame[W + 1]), f.x);
  return mix(column.x, column.y, f.y) * (1.0f / 255);
}

constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

float from_image(read_only image2d_t frame, float2 p) { return read_imagef(frame, linear, p + 0.5f).x; }

kernel void track_global(global const uchar* before, global const uchar* after, global const float2* features,
                         global float2* flow) {
  TRACK(from_buffer, SLOPE(from_buffer), SLOPE(from_buffer));
}

kernel void track_private(global const uchar* before, global const uchar* after,
                          global const float2* features, global float2* flow) {
  float3 patch[SIDE][SIDE];
  TRACK(from_buffer, patch[j][i] = SLOPE(from_buffer), patch[j][i]);
}

kernel void track_image(read_only image2d_t before, read_only image2d_t after, global const float2* features,
                        global float2* flow) {
  TRACK(from_image, SLOPE(from_image), SLOPE(from_image));
}

kernel void track_image_private(read_only image2d_t before, read_only image2d_t after,
                                global const float2* features, global float2* flow) {
  float3 patch[SIDE][SIDE];
  TRACK(from_image, patch[j][i] = SLOPE(from_image), patch[j][i]);
}
