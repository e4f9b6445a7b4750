// Prices European call options on a binomial tree of STEPS levels, in double precision.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

typedef struct {
  double spot, strike, move, up, down;
} Tree;

// An option is four numbers between 0 and 1 that choose its spot, strike, term and volatility.
Tree tree_of(float4 option) {
  const double dt = (0.25 + option.z) / STEPS, move = (0.1 + 0.4 * option.w) * sqrt(dt);
  const double growth = exp(0.03 * dt), u = exp(move), p = (growth - 1.0 / u) / (u - 1.0 / u);
  const Tree tree = {50.0 + 50.0 * option.x, 50.0 + 50.0 * option.y, move, p / growth, (1.0 - p) / growth};
  return tree;
}

double payoff(Tree tree, int leaf) {
  return fmax(tree.spot * exp(tree.move * (2 * leaf - STEPS)) - tree.strike, 0.0);
}

#define PRICE(node)                                                                        \
  const Tree tree = tree_of(options[i]);                                                   \
  for (int k = 0; k <= STEPS; ++k) node(k) = payoff(tree, k);                              \
  for (int level = STEPS; level > 0; --level)                                              \
    for (int k = 0; k < level; ++k) node(k) = tree.up * node(k + 1) + tree.down * node(k); \
  prices[i] = node(0);

#define IN_SCRATCH(k) scratch[(k) * n + i]
kernel void binomial_global(global const float4* options, global double* prices, global double* scratch,
                            int n) {
  const int i = get_global_id(0);
  if (i >= n) return;
  PRICE(IN_SCRATCH);
}

#define IN_ARRAY(k) values[k]
kernel void binomial_private(global const float4* options, global double* prices, int n) {
  const int i = get_global_id(0);
  if (i >= n) return;
  double values[STEPS + 1];
  PRICE(IN_ARRAY);
}

// One group for each option, and one work-item for each leaf.
kernel void binomial_local(global const float4* options, global double* prices) {
  local double values[STEPS + 1];
  const int k = get_local_id(0);
  const Tree tree = tree_of(options[get_group_id(0)]);
  double value = payoff(tree, k);
  for (int level = STEPS; level > 0; --level) {
    values[k] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (k < level) value = tree.up * values[k + 1] + tree.down * value;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (k == 0) prices[get_group_id(0)] = value;
}
