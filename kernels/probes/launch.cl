// Kernels that do next to nothing, so that launching and dispatching are all that takes time.

__kernel void empty(__global float* out) {}

__kernel void store(__global float* out) { out[get_global_id(0)] = 1.0f; }

__kernel void move(__global const float* in, __global float* out) {
  out[get_global_id(0)] = in[get_global_id(0)];
}

// A short chain of arithmetic. `pad` limits how many groups share a compute unit.
__kernel void brief(__global float* out, __local float* pad, float a, int trips) {
  float x = as_float((uint)get_local_id(0) | 0x3f800000);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) x = (((x * a + a) * a + a) * a + a) * a + a;
  if (x < 0) {
    pad[0] = x;
    out[0] = pad[trips];
  }
}
