// Sparse matrix times vector. Rows of uneven length are padded to one pitch, and
// an entry's column is given by its distance from the diagonal, wrapping round.
int column_of(int row, int distance, int rows) {
  const int column = row + distance;
  return column < rows ? column : column - rows;
}

kernel void spmv_global(global const float* values, global const int* distances, global const int* lengths,
                        global const float* x, global float* y, int rows, int pitch) {
  const int row = get_global_id(0);
  if (row >= rows) return;
  float sum = 0.0f;
  for (int k = row * pitch, end = k + lengths[row]; k < end; ++k)
    sum += values[k] * x[column_of(row, distances[k], rows)];
  y[row] = sum;
}

// LANES work-items share a row, and add up their parts in local memory.
kernel void spmv_local(global const float* values, global const int* distances, global const int* lengths,
                       global const float* x, global float* y, int rows, int pitch) {
  local float parts[GROUP];
  const int id = get_local_id(0), lane = id % LANES, row = get_global_id(0) / LANES;
  float sum = 0.0f;
  if (row < rows)
    for (int k = row * pitch + lane, end = row * pitch + lengths[row]; k < end; k += LANES)
      sum += values[k] * x[column_of(row, distances[k], rows)];
  parts[id] = sum;
  for (int step = LANES / 2; step > 0; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane < step) parts[id] += parts[id + step];
  }
  if (lane == 0 && row < rows) y[row] = parts[id];
}
