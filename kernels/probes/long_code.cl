// A loop of LENGTH multiply-adds, of which eight in a row are independent.

#define X4(statement) statement statement statement statement
#define EIGHT                                                 \
  a = a * m + b, b = b * m + c, c = c * m + d, d = d * m + e; \
  e = e * m + f, f = f * m + g, g = g * m + h, h = h * m + a;

__kernel void long_loop(__global float* out, float m, int trips) {
  float a = (float)get_local_id(0), b = a + 1, c = a + 2, d = a + 3;
  float e = a + 4, f = a + 5, g = a + 6, h = a + 7;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
#pragma unroll
    for (int part = 0; part < LENGTH / 128; ++part) {
      X4(X4(EIGHT))
    }
  }
  out[get_global_id(0)] = ((a + b) + (c + d)) + ((e + f) + (g + h));
}
