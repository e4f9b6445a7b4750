// Cholesky factors of many small symmetric matrices, in double precision. SIZE is added to each diagonal
// to make the matrix positive definite. Only lower triangles are read and written.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define ENTRY(i, j) (src[first + (i) * SIZE + (j)] + ((i) == (j) ? SIZE : 0))
#define FACTOR(l)                                                           \
  for (int i = 0; i < SIZE; ++i)                                            \
    for (int j = 0; j <= i; ++j) {                                          \
      double sum = ENTRY(i, j);                                             \
      for (int k = 0; k < j; ++k) sum -= l[i * SIZE + k] * l[j * SIZE + k]; \
      l[i * SIZE + j] = i == j ? sqrt(sum) : sum / l[j * SIZE + j];         \
    }

kernel void cholesky_global(global const double* src, global double* dst, int n) {
  if (get_global_id(0) >= n) return;
  const int first = get_global_id(0) * SIZE * SIZE;
  global double* factor = dst + first;
  FACTOR(factor);
}

kernel void cholesky_private(global const double* src, global double* dst, int n) {
  if (get_global_id(0) >= n) return;
  const int first = get_global_id(0) * SIZE * SIZE;
  double factor[SIZE * SIZE];
  FACTOR(factor);
  for (int i = 0; i < SIZE; ++i)
    for (int j = 0; j <= i; ++j) dst[first + i * SIZE + j] = factor[i * SIZE + j];
}

// One group for each matrix, and one work-item for each entry.
kernel void cholesky_local(global const double* src, global double* dst) {
  local double column[SIZE];
  const int first = get_group_id(0) * SIZE * SIZE, i = get_local_id(0) / SIZE, j = get_local_id(0) % SIZE;
  double entry = j <= i ? ENTRY(i, j) : 0.0;
  for (int k = 0; k < SIZE; ++k) {
    if (j == k) column[i] = entry;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (j == k) entry *= rsqrt(column[k]);
    else if (j > k && j <= i) entry -= column[i] * column[j] / column[k];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (j <= i) dst[first + i * SIZE + j] = entry;
}
