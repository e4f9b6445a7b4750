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

// Reads at indices that the compiler can see to be the same for all lanes, in a loop that it may unroll.
__kernel void uniform_reads(DATA __global TYPE* out, uint step, int trips) {
  TYPE sum = (TYPE)((float)get_local_id(0));
  for (int trip = 0; trip < 16 * trips; ++trip) sum += data[(trip * step) & 255];
  out[get_global_id(0)] = sum;
}

// Runs of 32 lanes read blocks of 128 elements at random, while `pad` takes up local memory.
__kernel void block_reads(DATA __global TYPE* out, __local TYPE* pad, uint blocks, int trips) {
  uint random = (uint)get_global_id(0) / 32 * 0x9e3779b1u;
  TYPE sum = (TYPE)(0);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    random = random * 1664525 + 1013904223;
    POINTER block = data + mul_hi(random, blocks) * 128 + (get_local_id(0) & 31);
    sum += (block[0] + block[32]) + (block[64] + block[96]);
  }
  if (trips < 0) {
    pad[0] = sum;
    sum = pad[blocks];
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
