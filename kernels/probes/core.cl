// What only an out-of-order core shows.

#define X4(statement) statement statement statement statement

// Sixteen additions in a trip, each waiting for the one before.
__kernel void additions(__global float* out, float a, int trips) {
  float x = (float)get_local_id(0);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(X4(x += a;))
  }
  out[get_global_id(0)] = x;
}

// The usual mix of scalar code, with no loop of its own: index arithmetic, loads and a little work on them.
#define AT(dx, dy) table[clamp(y + dy, 0, rows - 1) * width + clamp(x + dx, 0, width - 1)]
#define ROW(dy) max(max(AT(-3, dy), AT(-1, dy)), max(AT(2, dy), AT(5, dy)))

__kernel void look_ups(__global const int* table, __global int* out, int width, int rows) {
  const int x = get_global_id(0), y = get_global_id(1);
  out[y * width + x] = (ROW(-2) - ROW(0)) ^ ROW(3);
}

// A branch on random data in each trip.
__kernel void coins(__global const int* tosses, __global float* out, int trips) {
  const size_t id = get_global_id(0);
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    if (tosses[id * trips + trip] != 0) out[id] += 1;
  }
}

__kernel void functions(__global float* out, float a, int trips) {
  float x = (float)get_local_id(0) * a, sum = 0;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    x += a;
    sum += exp(-x) + log(x) + sin(x);
  }
  out[get_global_id(0)] = sum;
}

// Each work-item sums a column, whose lines crowd into few sets if the rows are a power of two long.
__kernel void columns(__global const int* data, __global int* out, int width, int trips) {
  int sum = 0;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) sum += data[trip * width + get_global_id(0)];
  out[get_global_id(0)] = sum;
}
