// For each query, the index of the first key of a sorted array that is not below it.
int lower_bound(global const int* keys, int low, int high, int query) {
  while (low < high) {
    const int middle = (low + high) >> 1;
    if (keys[middle] < query) low = middle + 1;
    else high = middle;
  }
  return low;
}

kernel void search_global(global const int* keys, global const int* queries, global int* found, int size,
                          int n) {
  const int i = get_global_id(0);
  if (i < n) found[i] = lower_bound(keys, 0, size, queries[i]);
}

// The first steps search evenly spaced keys in local memory.
kernel void search_local(global const int* keys, global const int* queries, global int* found, int size,
                         int n) {
  local int pivots[GROUP];
  const int i = get_global_id(0), lane = get_local_id(0), span = (size + GROUP - 1) / GROUP;
  pivots[lane] = keys[min(lane * span, size - 1)];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (i >= n) return;
  const int query = queries[i];
  int part = 0;
  for (int step = GROUP / 2; step > 0; step /= 2)
    if (pivots[part + step] < query) part += step;
  found[i] = lower_bound(keys, min(part * span, size), min((part + 1) * span, size), query);
}

// Three independent loads for each step, and half as many steps.
kernel void search_four_way(global const int* keys, global const int* queries, global int* found, int size,
                            int n) {
  const int i = get_global_id(0);
  if (i >= n) return;
  const int query = queries[i];
  int low = 0, high = size;
  while (high - low >= 4) {
    const int quarter = (high - low) / 4;
    const int below =
        (keys[low + quarter] < query) + (keys[low + 2 * quarter] < query) + (keys[low + 3 * quarter] < query);
    if (below < 3) high = low + (below + 1) * quarter;
    low += below * quarter;
  }
  found[i] = lower_bound(keys, low, high, query);
}
