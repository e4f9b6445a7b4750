// Accesses that use a small part of each line. Each work-item makes four, a quarter of the launch apart.
// The second dimension of the range repeats the whole pass.

__kernel void read_strided(__global const float* data, __global float* flag, uint stride, uint quarter) {
  data += get_global_id(0) * stride;
  if ((data[0] + data[quarter]) + (data[2 * quarter] + data[3 * quarter]) < 0) *flag = 1;
}

__kernel void write_strided(__global float* data, uint stride, uint quarter) {
  data += get_global_id(0) * stride;
  data[3 * quarter] = data[2 * quarter] = data[quarter] = data[0] = 1;
}

// The place of this work-item's nth access.
uint anywhere(uint n, uint words) {
  uint x = ((uint)(get_global_id(1) * get_global_size(0) + get_global_id(0)) * 4 + n) * 0x9e3779b1u;
  x = (x ^ (x >> 15)) * 0x85ebca6bu;
  return mul_hi(x ^ (x >> 13), words);
}

#define RANDOM(n) anywhere(n, words)

__kernel void read_random(__global const float* data, __global float* flag, uint words) {
  if ((data[RANDOM(0)] + data[RANDOM(1)]) + (data[RANDOM(2)] + data[RANDOM(3)]) < 0) *flag = 1;
}

__kernel void write_random(__global float* data, uint words) {
  data[RANDOM(3)] = data[RANDOM(2)] = data[RANDOM(1)] = data[RANDOM(0)] = 1;
}

// Three writes in a row fill each work-item's own three words. `drift` is 0.
__kernel void write_triples(__global uint* data, int drift, int trips) {
  data += get_global_id(0) * 3;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip, data += drift) data[0] = data[1] = data[2] = trip;
}

// Each work-item fills a row of its own from left to right, so a sector is written a part at a time.
__kernel void write_rows(__global float4* data, int length) {
  data += get_global_id(0) * length;
#pragma unroll 1
  for (int i = 0; i < length; ++i) data[i] = (float4)((float)i);
}

// The same for single words, each of which is read back before the next is written. `drift` is 0.
__kernel void write_and_read(__global float* data, int length, int drift) {
  data += get_global_id(0) * length;
  float value = 0;
#pragma unroll 1
  for (int i = 0; i < length; ++i) {
    data[i] = value;
    value = data[i + drift] + 1;
  }
}
