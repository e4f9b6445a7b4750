// Solves many tridiagonal systems of SIZE unknowns in double precision. Equation k of system s
// is at s * SIZE + k, as (below, diagonal, above, right-hand side); 3 is added to each diagonal.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

double4 equation(global const double4* equations, int system, int k) {
  double4 e = equations[system * SIZE + k];
  e.y += 3.0;
  if (k == 0) e.x = 0.0;
  if (k == SIZE - 1) e.z = 0.0;
  return e;
}

// The Thomas algorithm: eliminates forwards, then substitutes backwards.
#define THOMAS(kept)                                                         \
  const int s = get_global_id(0);                                            \
  if (s >= systems) return;                                                  \
  double2 last = 0.0;                                                        \
  for (int k = 0; k < SIZE; ++k) {                                           \
    const double4 e = equation(equations, s, k);                             \
    kept = last = (double2)(e.z, e.w - e.x * last.y) / (e.y - e.x * last.x); \
  }                                                                          \
  double unknown = 0.0;                                                      \
  for (int k = SIZE - 1; k >= 0; --k) x[s * SIZE + k] = unknown = kept.y - kept.x * unknown;

kernel void thomas_global(global const double4* equations, global double* x, global double2* scratch,
                          int systems) {
  THOMAS(scratch[k * systems + s]);
}

kernel void thomas_private(global const double4* equations, global double* x, int systems) {
  double2 rows[SIZE];
  THOMAS(rows[k]);
}

// Parallel cyclic reduction: one group for each system, and one work-item for each equation.
kernel void cyclic_local(global const double4* equations, global double* x) {
  local double4 rows[SIZE];
  const int s = get_group_id(0), k = get_local_id(0);
  const double4 identity = (double4)(0.0, 1.0, 0.0, 0.0);
  double4 e = equation(equations, s, k);
  for (int gap = 1; gap < SIZE; gap *= 2) {
    rows[k] = e;
    barrier(CLK_LOCAL_MEM_FENCE);
    const double4 before = k >= gap ? rows[k - gap] : identity,
                  after = k + gap < SIZE ? rows[k + gap] : identity;
    const double p = e.x / before.y, q = e.z / after.y;
    e = (double4)(-p * before.x, e.y - p * before.z - q * after.x, -q * after.z,
                  e.w - p * before.w - q * after.w);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  x[s * SIZE + k] = e.w / e.y;
}
