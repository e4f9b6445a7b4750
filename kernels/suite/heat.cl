// One explicit step of heat diffusion in a box whose faces keep their temperature.
#define AT(x, y, z) (((z) * ny + (y)) * nx + (x))
#define ON_FACE (x == 0 || y == 0 || z == 0 || x == nx - 1 || y == ny - 1 || z == nz - 1)

kernel void heat_global(global const float* src, global float* dst, int nx, int ny, int nz, float rate) {
  const int x = get_global_id(0), y = get_global_id(1), z = get_global_id(2), i = AT(x, y, z);
  float t = src[i];
  if (!ON_FACE)
    t += rate *
         (src[i - 1] + src[i + 1] + src[i - nx] + src[i + nx] + src[i - nx * ny] + src[i + nx * ny] - 6 * t);
  dst[i] = t;
}

// Each work-item walks up a column, and keeps the cells below and above in registers.
kernel void heat_private(global const float* src, global float* dst, int nx, int ny, int nz, float rate) {
  const int x = get_global_id(0), y = get_global_id(1);
  float below = 0.0f, t = src[AT(x, y, 0)];
  for (int z = 0; z < nz; ++z) {
    const int i = AT(x, y, z);
    const float above = z + 1 < nz ? src[i + nx * ny] : 0.0f;
    dst[i] = ON_FACE
                 ? t
                 : t + rate * (src[i - 1] + src[i + 1] + src[i - nx] + src[i + nx] + below + above - 6 * t);
    below = t;
    t = above;
  }
}

// The same walk, with the group's part of each plane in local memory.
kernel void heat_local(global const float* src, global float* dst, int nx, int ny, int nz, float rate) {
  local float plane[BY + 2][BX + 2];
  const int x = get_global_id(0), y = get_global_id(1), u = get_local_id(0) + 1, v = get_local_id(1) + 1;
  float below = 0.0f, t = src[AT(x, y, 0)];
  for (int z = 0; z < nz; ++z) {
    const int i = AT(x, y, z);
    const float above = z + 1 < nz ? src[i + nx * ny] : 0.0f;
    plane[v][u] = t;
    if (u == 1 && x > 0) plane[v][0] = src[i - 1];
    if (u == BX && x < nx - 1) plane[v][BX + 1] = src[i + 1];
    if (v == 1 && y > 0) plane[0][u] = src[i - nx];
    if (v == BY && y < ny - 1) plane[BY + 1][u] = src[i + nx];
    barrier(CLK_LOCAL_MEM_FENCE);
    float next = t;
    if (!ON_FACE)
      next += rate *
              (plane[v][u - 1] + plane[v][u + 1] + plane[v - 1][u] + plane[v + 1][u] + below + above - 6 * t);
    dst[i] = next;
    barrier(CLK_LOCAL_MEM_FENCE);
    below = t;
    t = above;
  }
}
