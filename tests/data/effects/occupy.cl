// Few work-items read all of memory, each with one 8-byte load in flight.
kernel void occupy(global const float2* in, global float2* out) {
  float2 sum = 0.0f;
#pragma unroll 1
  for (uint i = get_global_id(0); i < N; i += get_global_size(0)) sum += in[i];
  out[get_global_id(0)] = sum;
}
