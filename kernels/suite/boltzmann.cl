// One step of a nine-velocity lattice Boltzmann fluid on a periodic grid. Solid cells bounce particles back.
constant int2 velocities[9] = {(int2)(0, 0), (int2)(1, 0),  (int2)(0, 1),   (int2)(-1, 0), (int2)(0, -1),
                               (int2)(1, 1), (int2)(-1, 1), (int2)(-1, -1), (int2)(1, -1)};
constant float weights[9] = {4.0f / 9,  1.0f / 9,  1.0f / 9,  1.0f / 9, 1.0f / 9,
                             1.0f / 36, 1.0f / 36, 1.0f / 36, 1.0f / 36};
constant int opposite[9] = {0, 3, 4, 1, 2, 7, 8, 5, 6};

// Gathers the nine populations that stream into this work-item's cell, and leaves what they become in `next`.
void update(global const float* src, global const uchar* ground, int nx, int ny, float omega, float* next) {
  const int x = get_global_id(0), y = get_global_id(1);
  float f[9], density = 0.0f;
  float2 u = 0.0f;
  for (int q = 0; q < 9; ++q) {
    const int2 v = velocities[q];
    f[q] = src[((y - v.y + ny) % ny * nx + (x - v.x + nx) % nx) * 9 + q];
    density += f[q];
    u += f[q] * convert_float2(v);
  }
  if (ground[y * nx + x] == 0) {
    for (int q = 0; q < 9; ++q) next[q] = f[opposite[q]];
    return;
  }
  u /= density;
  for (int q = 0; q < 9; ++q) {
    const float along = 3.0f * dot(convert_float2(velocities[q]), u);
    const float balance = weights[q] * density * (1.0f + along + 0.5f * along * along - 1.5f * dot(u, u));
    next[q] = f[q] + omega * (balance - f[q]);
  }
}

kernel void boltzmann_global(global const float* src, global const uchar* ground, global float* dst, int nx,
                             int ny, float omega) {
  float next[9];
  update(src, ground, nx, ny, omega, next);
  for (int q = 0; q < 9; ++q) dst[(get_global_id(1) * nx + get_global_id(0)) * 9 + q] = next[q];
}

// A group's cells lie in one row, so it can collect its results and write them in order.
kernel void boltzmann_local(global const float* src, global const uchar* ground, global float* dst, int nx,
                            int ny, float omega) {
  local float cells[GROUP * 9];
  const int lane = get_local_id(0), first = get_global_id(1) * nx + get_group_id(0) * GROUP;
  float next[9];
  update(src, ground, nx, ny, omega, next);
  for (int q = 0; q < 9; ++q) cells[lane * 9 + q] = next[q];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = lane; k < GROUP * 9; k += GROUP) dst[first * 9 + k] = cells[k];
}
