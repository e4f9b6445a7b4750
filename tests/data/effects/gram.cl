// Products of an N x 32 matrix a: with its own transpose, and with a 32 x N matrix b.
#define PRODUCT(left, right)                              \
  float sum = 0.0f;                                       \
  for (int i = 0; i < 32; ++i) sum += (left) * (right);   \
  c[row * N + column] = sum;
#define PLACE const int column = get_global_id(0), row = get_global_id(1), x = get_local_id(0), y = get_local_id(1)

kernel void gram_direct(global const float* a, global float* c) {
  PLACE;
  PRODUCT(a[row * 32 + i], a[column * 32 + i])
}

kernel void gram_staged(global const float* a, global float* c) {
  local float rows[32][32], columns[32][32 + PAD];
  PLACE;
  rows[y][x] = a[row * 32 + x];
  columns[x][y] = a[(column - x + y) * 32 + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  PRODUCT(rows[y][i], columns[i][x])
}

kernel void product_direct(global const float* a, global const float* b, global float* c) {
  PLACE;
  PRODUCT(a[row * 32 + i], b[i * N + column])
}

kernel void product_staged(global const float* a, global const float* b, global float* c) {
  local float rows[32][32];
  PLACE;
  rows[y][x] = a[row * 32 + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  PRODUCT(rows[y][i], b[i * N + column])
}
