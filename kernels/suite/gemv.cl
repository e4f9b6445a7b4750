// Row-major matrix times vector, in double precision.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void gemv_global(global const double* matrix, global const double* x, global double* y, int rows,
                        int columns) {
  const int row = get_global_id(0);
  if (row >= rows) return;
  double sum = 0.0;
  for (int k = 0; k < columns; ++k) sum += matrix[(size_t)row * columns + k] * x[k];
  y[row] = sum;
}

// The number of columns is a multiple of four.
kernel void gemv_vector(global const double* matrix, global const double* x, global double* y, int rows,
                        int columns) {
  const int row = get_global_id(0);
  if (row >= rows) return;
  global const double4* entries = (global const double4*)(matrix + (size_t)row * columns);
  double sum = 0.0;
  for (int k = 0; k < columns / 4; ++k) sum += dot(entries[k], ((global const double4*)x)[k]);
  y[row] = sum;
}

// One work-group for each row.
kernel void gemv_local(global const double* matrix, global const double* x, global double* y, int columns,
                       local double* parts) {
  const int row = get_group_id(0), lane = get_local_id(0), size = get_local_size(0);
  double sum = 0.0;
  for (int k = lane; k < columns; k += size) sum += matrix[(size_t)row * columns + k] * x[k];
  parts[lane] = sum;
  for (int step = size / 2; step > 0; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane < step) parts[lane] += parts[lane + step];
  }
  if (lane == 0) y[row] = parts[0];
}
