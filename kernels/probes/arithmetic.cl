// Chains of one operation on TYPE. STEP names a macro below that does it twice, in a way that no
// compiler can shorten.

#ifdef NEEDS_DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef NEEDS_HALF
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#define MULTIPLY_ADD(x, y) x = y * a + a; y = x * a + a;
#define ADD_XOR(x, y) x += y; y ^= x;
#define MIN_XOR(x, y) x = min(x, y); y ^= x;
#define MULTIPLY(x, y) x *= y; y *= x;
#define MULTIPLY_HIGH(x, y) x = mul_hi(x, y); y = mul_hi(y, x);
#define CONVERT(x, y) x = as_uint((float)as_int(y)); y = as_uint((int)as_float(x ^ a));
#define TO_FLOAT(x, y) x = as_uint((float)as_int(y)); y = as_uint((float)as_int(x));
#define ROOT(x, y) x = native_rsqrt(y); y = native_rsqrt(x);

#define X4(statement) statement statement statement statement
#define START(x, y, n) TYPE x = seed[get_local_id(0) + n], y = x + a;

// Four independent chains, 128 operations in a trip.
__kernel void parallel(__global const TYPE* seed, __global TYPE* out, int trips) {
  const TYPE a = seed[0];
  START(x0, y0, 0) START(x1, y1, 1) START(x2, y2, 2) START(x3, y3, 3)
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(X4(STEP(x0, y0) STEP(x1, y1) STEP(x2, y2) STEP(x3, y3)))
  }
  out[get_global_id(0)] = (y0 + y1) + (y2 + y3);
}

// One chain, 64 operations in a trip.
__kernel void serial(__global const TYPE* seed, __global TYPE* out, int trips) {
  const TYPE a = seed[0];
  START(x0, y0, 0)
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(X4(STEP(x0, y0) STEP(x0, y0)))
  }
  out[get_global_id(0)] = y0;
}

// Eight multiply-adds of floats go with each STEP, so that the scheduler is busier than either pipe.
__kernel void mixed(__global const TYPE* seed, __global TYPE* out, int trips) {
  const TYPE a = seed[0];
  const float b = 1 / (float)trips;
  START(x0, y0, 0)
  float4 sums = (float4)(b, b + 1, b + 2, b + 3) * (float)get_local_id(0);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(X4(STEP(x0, y0) sums = (sums * b + b) * b + b;))
  }
  out[get_global_id(0)] = y0 + (TYPE)((sums.x + sums.y) + (sums.z + sums.w));
}
