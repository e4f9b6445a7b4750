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
