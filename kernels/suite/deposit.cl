// Particle-in-cell charge deposition. Each work-group owns a square patch of the grid and the particles in
// it, and each particle shares its charge among the four nearest nodes. Floats are added by compare-and-swap.
#define NODES ((CELLS + 1) * (CELLS + 1))
#define DEFINE_ADD(name, space)                                                                          \
  void name(volatile space float* node, float charge) {                                                  \
    uint seen = as_uint(*node), expected;                                                                \
    do {                                                                                                 \
      expected = seen;                                                                                   \
      seen = atomic_cmpxchg((volatile space uint*)node, expected, as_uint(as_float(expected) + charge)); \
    } while (seen != expected);                                                                          \
  }
DEFINE_ADD(add_global, global)
DEFINE_ADD(add_local, local)

void add_fixed(volatile local int* node, float charge) {
  atomic_add(node, convert_int_rte(charge * 65536.0f));
}

#define DEPOSIT(patch, add, fence)                                 \
  const int lane = get_local_id(0), size = get_local_size(0);      \
  for (int k = lane; k < NODES; k += size) patch[k] = 0;           \
  barrier(fence);                                                  \
  for (int k = lane; k < each; k += size) {                        \
    const float4 particle = particles[get_group_id(0) * each + k]; \
    float2 cell;                                                   \
    const float2 f = fract(particle.xy * CELLS, &cell);            \
    const int at = (int)cell.y * (CELLS + 1) + (int)cell.x;        \
    add(&patch[at], particle.w * (1 - f.x) * (1 - f.y));           \
    add(&patch[at + 1], particle.w* f.x * (1 - f.y));              \
    add(&patch[at + CELLS + 1], particle.w * (1 - f.x) * f.y);     \
    add(&patch[at + CELLS + 2], particle.w* f.x* f.y);             \
  }                                                                \
  barrier(fence);

kernel void deposit_global(global const float4* particles, global float* grid, int each) {
  global float* patch = grid + get_group_id(0) * NODES;
  DEPOSIT(patch, add_global, CLK_GLOBAL_MEM_FENCE);
}

kernel void deposit_local(global const float4* particles, global float* grid, int each) {
  local float patch[NODES];
  DEPOSIT(patch, add_local, CLK_LOCAL_MEM_FENCE);
  for (int k = lane; k < NODES; k += size) grid[get_group_id(0) * NODES + k] = patch[k];
}

// Fixed-point charges need only integer atomics.
kernel void deposit_fixed(global const float4* particles, global float* grid, int each) {
  local int patch[NODES];
  DEPOSIT(patch, add_fixed, CLK_LOCAL_MEM_FENCE);
  for (int k = lane; k < NODES; k += size) grid[get_group_id(0) * NODES + k] = patch[k] / 65536.0f;
}
