// Parallel-beam tomography: each pixel of a square slice sums the detector readings of the rays through it.
// The detector is wider than the slice's diagonal.
#define BACKPROJECT(direction, reading)                                            \
  const int x = get_global_id(0), y = get_global_id(1), side = get_global_size(0); \
  const float2 p = (float2)(x, y) - 0.5f * side;                                   \
  float sum = 0.0f;                                                                \
  for (int a = 0; a < angles; ++a) {                                               \
    const float t = dot(p, direction) + 0.5f * detectors;                          \
    sum += reading;                                                                \
  }                                                                                \
  slice[y * side + x] = sum / angles;

float2 direction_of(int a, int angles) {
  const float angle = M_PI_F * a / angles;
  return (float2)(native_cos(angle), native_sin(angle));
}

float interpolated(global const float* row, float t) {
  const int k = t;
  return mix(row[k], row[k + 1], t - k);
}

void tabulate(local float2* directions, int angles) {
  const int size = get_local_size(0) * get_local_size(1);
  for (int a = get_local_id(1) * get_local_size(0) + get_local_id(0); a < angles; a += size)
    directions[a] = direction_of(a, angles);
  barrier(CLK_LOCAL_MEM_FENCE);
}

kernel void backproject_global(global const float* sinogram, global float* slice, int angles, int detectors) {
  BACKPROJECT(direction_of(a, angles), interpolated(sinogram + a * detectors, t));
}

kernel void backproject_local(global const float* sinogram, global float* slice, int angles, int detectors,
                              local float2* directions) {
  tabulate(directions, angles);
  BACKPROJECT(directions[a], interpolated(sinogram + a * detectors, t));
}

constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

kernel void backproject_image(read_only image2d_t sinogram, global float* slice, int angles, int detectors,
                              local float2* directions) {
  tabulate(directions, angles);
  BACKPROJECT(directions[a], read_imagef(sinogram, linear, (float2)(t, a) + 0.5f).x);
}
