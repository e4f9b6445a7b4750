// Each item solves one small dense system by Gaussian elimination with partial pivoting.
// A large entry is added to each row, in a column that varies by system, to keep it well conditioned.
#define COLUMNS (DIM + 1)
#define SOLVE(at)                                                                            \
  for (int r = 0; r < DIM; ++r)                                                              \
    for (int c = 0; c < COLUMNS; ++c)                                                        \
      at(r, c) = systems[(r * COLUMNS + c) * total + id] + (c == (r + id) % DIM ? DIM : 0);  \
  for (int k = 0; k < DIM; ++k) {                                                            \
    int pivot = k;                                                                           \
    float largest = fabs(at(k, k));                                                          \
    for (int r = k + 1; r < DIM; ++r) {                                                      \
      const float size = fabs(at(r, k));                                                     \
      if (size > largest) largest = size, pivot = r;                                         \
    }                                                                                        \
    if (pivot != k)                                                                          \
      for (int c = k; c < COLUMNS; ++c) {                                                    \
        const float held = at(k, c);                                                         \
        at(k, c) = at(pivot, c);                                                             \
        at(pivot, c) = held;                                                                 \
      }                                                                                      \
    const float inverse = 1.0f / at(k, k);                                                   \
    for (int r = k + 1; r < DIM; ++r) {                                                      \
      const float factor = at(r, k) * inverse;                                               \
      for (int c = k + 1; c < COLUMNS; ++c) at(r, c) -= factor * at(k, c);                   \
    }                                                                                        \
  }                                                                                          \
  for (int r = DIM - 1; r >= 0; --r) {                                                       \
    float rest = at(r, DIM);                                                                 \
    for (int c = r + 1; c < DIM; ++c) rest -= at(r, c) * at(c, DIM);                         \
    rest /= at(r, r);                                                                        \
    at(r, DIM) = rest;                                                                       \
    solutions[r * total + id] = rest;                                                        \
  }

#define INTERLEAVED(r, c) work[((r) * COLUMNS + (c)) * total + id]
kernel void solve_global(global const float* systems, global float* solutions, global float* work) {
  const int id = get_global_id(0), total = get_global_size(0);
  SOLVE(INTERLEAVED);
}

#define IN_LOCAL(r, c) matrices[r][c][lane]
kernel void solve_local(global const float* systems, global float* solutions) {
  local float matrices[DIM][COLUMNS][64];
  const int id = get_global_id(0), total = get_global_size(0), lane = get_local_id(0);
  SOLVE(IN_LOCAL);
}

#define IN_PRIVATE(r, c) matrix[r][c]
kernel void solve_private(global const float* systems, global float* solutions) {
  float matrix[DIM][COLUMNS];
  const int id = get_global_id(0), total = get_global_size(0);
  SOLVE(IN_PRIVATE);
}
