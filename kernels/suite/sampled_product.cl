// A dense product sampled at the entries of a sparse matrix (SDDMM): each row has PER_ROW entries, and each
// gets the logistic of the dot product of its row's and its column's factors.
float logistic(float x) { return 1.0f / (1.0f + exp(-x)); }

kernel void sampled_global(global const float* left, global const float* right, global const int* columns,
                           global float* scores) {
  const int entry = get_global_id(0), row = entry / PER_ROW, column = columns[entry];
  float sum = 0.0f;
  for (int k = 0; k < RANK; ++k) sum += left[row * RANK + k] * right[column * RANK + k];
  scores[entry] = logistic(sum);
}

kernel void sampled_vector(global const float4* left, global const float4* right, global const int* columns,
                           global float* scores) {
  const int entry = get_global_id(0), row = entry / PER_ROW, column = columns[entry];
  float4 sum = 0.0f;
  for (int k = 0; k < RANK / 4; ++k) sum += left[row * (RANK / 4) + k] * right[column * (RANK / 4) + k];
  scores[entry] = logistic(sum.x + sum.y + sum.z + sum.w);
}

// Teams of eight items share each dot product, and their partial sums meet in local memory.
kernel void sampled_local(global const float* left, global const float* right, global const int* columns,
                          global float* scores) {
  local float partial[128][9];
  const int lane = get_local_id(0), member = lane % 8, start = get_group_id(0) * 128;
  for (int e = lane / 8; e < 128; e += 16) {
    const int row = (start + e) / PER_ROW, column = columns[start + e];
    float sum = 0.0f;
    for (int k = member; k < RANK; k += 8) sum += left[row * RANK + k] * right[column * RANK + k];
    partial[e][member] = sum;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  float sum = 0.0f;
  for (int k = 0; k < 8; ++k) sum += partial[lane][k];
  scores[start + lane] = logistic(sum);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// A line of the image holds the factors of 64 columns.
kernel void sampled_image(global const float4* left, read_only image2d_t right, global const int* columns,
                          global float* scores) {
  const int entry = get_global_id(0), row = entry / PER_ROW, column = columns[entry];
  const int x = column % 64 * (RANK / 4), y = column / 64;
  float4 sum = 0.0f;
  for (int k = 0; k < RANK / 4; ++k)
    sum += left[row * (RANK / 4) + k] * read_imagef(right, nearest, (int2)(x + k, y));
  scores[entry] = logistic(sum.x + sum.y + sum.z + sum.w);
}
