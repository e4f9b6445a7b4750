#define JOIN(a, b) a##b
#define VECTOR(n) JOIN(float, n)
#define float1 float
#define T VECTOR(WIDTH)

float total(T value) {
  float sum = 0.0f;
  for (int i = 0; i < WIDTH; ++i) sum += ((float*)&value)[i];
  return sum;
}

// Streams through memory, 16 values to a work-item.
kernel void width_read(global const T* in, global float* out) {
  T sum = 0.0f;
  for (uint i = 0; i < 16; ++i) sum += in[get_global_id(0) + i * (N / WIDTH)];
  out[get_global_id(0)] = total(sum);
}

// One chain of dependent multiply-adds.
kernel void width_arithmetic(global const T* in, global float* out) {
  T x = in[get_global_id(0)], y = get_local_id(0);
  for (int i = 0; i < 64; ++i) {
#pragma unroll
    for (int j = 0; j < 32; ++j) {
      x = mad(y, x, y);
      y = mad(x, y, x);
    }
  }
  out[get_global_id(0)] = total(y);
}
