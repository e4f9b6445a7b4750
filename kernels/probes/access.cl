// Many accesses to a few rows of `data`, which the nearest memory serves. `drift` is 0, but the compiler
// cannot know that, so it keeps every access. Rows lie ROW elements apart.

// Among 32 lanes, runs of 2^share use one element, and the pattern repeats every `period` lanes.
uint element_of_lane(uint stride, uint share, uint period) {
  return (((uint)get_local_id(0) & (period - 1)) >> share) * stride;
}

#define EACH_ROW(access) \
  access(0) access(1) access(2) access(3) access(4) access(5) access(6) access(7) row += drift;
#define READ(n) sum += row[n * ROW];
#define WRITE(n) row[n * ROW] = value;

__kernel void reads(DATA __global TYPE* out, uint count, uint stride, uint share, uint period, int drift,
                    int trips) {
#ifdef IN_LOCAL
  for (uint i = get_local_id(0); i < count; i += get_local_size(0)) data[i] = (TYPE)(1);
#endif
  // In every memory alike, because a barrier changes how a CPU's compiler arranges the loop.
  barrier(CLK_LOCAL_MEM_FENCE);
  POINTER row = data + element_of_lane(stride, share, period);
  TYPE sum = (TYPE)(0);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X2(EACH_ROW(READ))
  }
  out[get_global_id(0)] = sum;
}

#if defined(IN_LOCAL) || defined(IN_GLOBAL)
// Each group writes to rows of its own, `apart` elements after the last group's.
__kernel void writes(DATA __global TYPE* out, uint apart, uint stride, int drift, int trips) {
  POINTER row = data + get_group_id(0) * apart + element_of_lane(stride, 0, 32);
  const TYPE value = (TYPE)((float)trips);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X2(EACH_ROW(WRITE))
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (drift != 0) out[get_group_id(0)] = *row;
}
#endif
