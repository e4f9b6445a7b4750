// The 8 x 8 discrete cosine transform of each block of a plane of 16-bit samples.
#define C1 0.49039264f
#define C2 0.46193977f
#define C3 0.41573481f
#define C4 0.35355339f
#define C5 0.27778512f
#define C6 0.19134172f
#define C7 0.09754516f
constant float basis[8][8] = {{C4, C4, C4, C4, C4, C4, C4, C4},     {C1, C3, C5, C7, -C7, -C5, -C3, -C1},
                              {C2, C6, -C6, -C2, -C2, -C6, C6, C2}, {C3, -C7, -C1, -C5, C5, C1, C7, -C3},
                              {C4, -C4, -C4, C4, C4, -C4, -C4, C4}, {C5, -C1, C7, C3, -C3, -C7, C1, -C5},
                              {C6, -C2, C2, -C6, -C6, C2, -C2, C6}, {C7, -C5, C3, -C1, C1, -C3, C5, -C7}};

// One work-item for each coefficient.
kernel void dct_global(global const short* src, global float* dst, int width) {
  const int x = get_global_id(0), y = get_global_id(1), u = x % 8, v = y % 8;
  float sum = 0.0f;
  for (int j = 0; j < 8; ++j) {
    float row = 0.0f;
    for (int i = 0; i < 8; ++i) row += basis[u][i] * src[(y - v + j) * width + x - u + i];
    sum += basis[v][j] * row;
  }
  dst[y * width + x] = sum;
}

// One group for each block: rows first, then columns.
kernel void dct_local(global const short* src, global float* dst, int width) {
  local float block[8][8], rows[8][8];
  const int u = get_local_id(0), v = get_local_id(1), at = get_global_id(1) * width + get_global_id(0);
  block[v][u] = src[at];
  barrier(CLK_LOCAL_MEM_FENCE);
  float sum = 0.0f;
  for (int i = 0; i < 8; ++i) sum += basis[u][i] * block[v][i];
  rows[v][u] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  sum = 0.0f;
  for (int j = 0; j < 8; ++j) sum += basis[v][j] * rows[j][u];
  dst[at] = sum;
}

// One work-item for each block.
kernel void dct_private(global const short* src, global float* dst, int width) {
  const int corner = get_global_id(1) * 8 * width + get_global_id(0) * 8;
  float8 rows[8];
  for (int j = 0; j < 8; ++j) {
    const float8 samples = convert_float8(vload8(0, src + corner + j * width));
    float row[8];
    for (int u = 0; u < 8; ++u) {
      const float8 wave = vload8(0, basis[u]);
      row[u] = dot(wave.lo, samples.lo) + dot(wave.hi, samples.hi);
    }
    rows[j] = vload8(0, row);
  }
  for (int v = 0; v < 8; ++v) {
    float8 sum = 0.0f;
    for (int j = 0; j < 8; ++j) sum += basis[v][j] * rows[j];
    vstore8(sum, 0, dst + corner + v * width);
  }
}
