// As matmul_tiled, but with no local memory: the only reuse is that of WORK x WORK private sums.
kernel void matmul_private(global const float* a, global const float* b, global float* c) {
  const int x = get_group_id(0) * T * WORK + get_local_id(0), y = get_group_id(1) * T * WORK + get_local_id(1);
  float sum[WORK][WORK] = {{0.0f}};
  for (int k = 0; k < N; ++k)
    for (int j = 0; j < WORK; ++j)
      for (int i = 0; i < WORK; ++i) sum[j][i] += a[(y + j * T) * N + k] * b[k * N + x + i * T];
  for (int j = 0; j < WORK; ++j)
    for (int i = 0; i < WORK; ++i) c[(y + j * T) * N + x + i * T] = sum[j][i];
}
