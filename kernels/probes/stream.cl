// Streams of TYPE. The second dimension of the range repeats the whole pass. No sum is ever negative, so
// kernels that only read store nothing.

#ifdef WIDE
#define TYPE float4
#define TOTAL(v) ((v.x + v.y) + (v.z + v.w))
#else
#define TYPE float
#define TOTAL(v) v
#endif

// One element for each work-item.

__kernel void read_one(__global const TYPE* in, __global float* flag) {
  const TYPE value = in[get_global_id(0)];
  if (TOTAL(value) < 0) *flag = 1;
}

__kernel void write_one(__global TYPE* out) { out[get_global_id(0)] = (TYPE)(1); }

__kernel void copy_one(__global const TYPE* in, __global TYPE* out) {
  out[get_global_id(0)] = in[get_global_id(0)];
}

__kernel void add_one(__global const TYPE* in, __global const TYPE* other, __global TYPE* out) {
  out[get_global_id(0)] = in[get_global_id(0)] + other[get_global_id(0)];
}

// Each group takes a chunk of 4 * trips elements for each of its work-items, four at a time.

__kernel void read_many(__global const TYPE* in, __global float* flag, uint trips) {
  const uint n = get_local_size(0);
  in += get_group_id(0) * n * 4 * trips + get_local_id(0);
  TYPE sum = (TYPE)(0);
#pragma unroll 1
  for (uint trip = 0; trip < trips; ++trip, in += 4 * n) sum += (in[0] + in[n]) + (in[2 * n] + in[3 * n]);
  if (TOTAL(sum) < 0) *flag = 1;
}

__kernel void write_many(__global TYPE* out, uint trips) {
  const uint n = get_local_size(0);
  out += get_group_id(0) * n * 4 * trips + get_local_id(0);
#pragma unroll 1
  for (uint trip = 0; trip < trips; ++trip, out += 4 * n) out[3 * n] = out[2 * n] = out[n] = out[0] = (TYPE)(1);
}

__kernel void copy_many(__global const TYPE* in, __global TYPE* out, uint trips) {
  const uint n = get_local_size(0);
  size_t at = get_group_id(0) * n * 4 * trips + get_local_id(0);
#pragma unroll 1
  for (uint trip = 0; trip < trips; ++trip, at += 4 * n) {
    const TYPE a = in[at], b = in[at + n], c = in[at + 2 * n], d = in[at + 3 * n];
    out[at] = a;
    out[at + n] = b;
    out[at + 2 * n] = c;
    out[at + 3 * n] = d;
  }
}
