// A private array that is indexed at run time, so that it cannot stay in registers on most devices.

#define X4(statement) statement statement statement statement

// Lanes use the same element if `spread` is 0, and different ones if it is 1.
__kernel void update(__global float* out, uint spread, uint step, int trips) {
  float values[LENGTH];
  for (int i = 0; i < LENGTH; ++i) values[i] = i;
  uint at = get_local_id(0) * spread;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(values[at % LENGTH] += 1; at += step;)
  }
  out[get_global_id(0)] = values[at % LENGTH];
}
