// Loops, branches and barriers, with little else.

#define X4(statement) statement statement statement statement

// One operation in a trip.
__kernel void loop(__global float* out, float a, int trips) {
  float x = (float)get_local_id(0);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) x = x * a + a;
  out[get_global_id(0)] = x;
}

// Runs of `span` work-items take turns, so a warp wider than the span goes through the loop twice.
__kernel void turns(__global float* out, float a, uint span, uint sides, int trips) {
  float x = (float)get_local_id(0), y = x + a;
  const uint own_side = (uint)get_global_id(0) / span % sides;
#pragma unroll 1
  for (uint side = 0; side < sides; ++side) {
    const int own_trips = side == own_side ? trips : 0;
#pragma unroll 1
    for (int trip = 0; trip < own_trips; ++trip) {
      X4(X4(x = x * a + a; y = y * a + a;))
    }
  }
  out[get_global_id(0)] = x + y;
}

// The stores keep the compiler from merging the barriers.
__kernel void barriers(__global int* out, __local int* marks, int trips) {
  const uint lane = get_local_id(0);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(marks[lane] = trip; barrier(CLK_LOCAL_MEM_FENCE);)
  }
  out[get_global_id(0)] = marks[lane ^ 1];
}

// Each barrier stands between a store and a neighbour's load of it, as in a reduction.
__kernel void exchanges(__global int* out, __local int* marks, int trips) {
  const uint lane = get_local_id(0);
  const uint other = get_local_size(0) - 1 - lane;
  int value = lane;
#pragma unroll 1
  for (int trip = 0; trip < 2 * trips; ++trip) {
    marks[lane] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    value += marks[other];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = value;
}

// Each trip goes one of two ways, each too long to be predicated. Lanes part if `mask` is 1. `drift` is 0.
__kernel void fork(__global float* out, float a, uint mask, uint drift, int trips) {
  uint way = get_local_id(0) & mask;
  float x = (float)get_local_id(0), y = x + a, z = y + a, w = z + a;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip, way += drift) {
    if (way != 0) {
      X4(x = x * a + y; y = y * a + z; z = z * a + w; w = w * a + x;)
    } else {
      X4(x *= y; y += z; z *= w; w += a;)
    }
  }
  out[get_global_id(0)] = (x + y) + (z + w);
}
