// Four atomics, or volatile reads, in a trip. Work-items that agree in the bits of `mask` use one counter,
// and counters lie `stride` words apart.

#if defined(COMPARE)
#define ADD(counter) value += atomic_cmpxchg(counter, value, value + 1) & 1;
#elif defined(VOLATILE_READ)
#define ADD(counter) value = counter[value / 0x40000000];
#elif defined(USE_RESULT)
#define ADD(counter) value += atomic_add(counter, value) & 1;
#else
#define ADD(counter) atomic_add(counter, value);
#endif

#define X4(statement) statement statement statement statement

__kernel void in_global(volatile __global uint* counters, __global uint* out, uint mask, uint stride,
                        int trips) {
  uint value = get_local_id(0);
  counters += ((uint)get_global_id(0) & mask) * stride;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(ADD(counters))
  }
  out[get_global_id(0)] = value;
}

__kernel void in_local(__local uint* counters, __global uint* out, uint mask, uint stride, int trips) {
  uint value = get_local_id(0);
  counters += (value & mask) * stride;
  *counters = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(ADD(counters))
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = value + *counters;
}
