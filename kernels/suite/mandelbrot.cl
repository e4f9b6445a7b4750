// Colours a view of the Mandelbrot set by escape time, in double precision.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

constant uchar4 palette[8] = {(uchar4)(10, 10, 60, 255),    (uchar4)(20, 60, 140, 255),
                              (uchar4)(60, 130, 210, 255),  (uchar4)(190, 225, 245, 255),
                              (uchar4)(250, 220, 120, 255), (uchar4)(240, 150, 20, 255),
                              (uchar4)(150, 70, 10, 255),   (uchar4)(50, 20, 30, 255)};

uchar4 colour_at(int x, int y, int width, int height, double span, int limit) {
  const double pitch = span / width;
  const double cr = -0.745 + (x - width / 2) * pitch, ci = 0.115 + (y - height / 2) * pitch;
  double re = 0.0, im = 0.0;
  int steps = 0;
  for (; steps < limit && re * re + im * im <= 4.0; ++steps) {
    const double next = re * re - im * im + cr;
    im = 2.0 * re * im + ci;
    re = next;
  }
  return steps == limit ? (uchar4)(0, 0, 0, 255) : palette[steps % 8];
}

kernel void mandelbrot_global(global uchar4* picture, int width, int height, double span, int limit) {
  const int x = get_global_id(0), y = get_global_id(1);
  picture[y * width + x] = colour_at(x, y, width, height, span, limit);
}

// One work-group for each row.
kernel void mandelbrot_rows(global uchar4* picture, int width, int height, double span, int limit) {
  const int y = get_group_id(0);
  for (int x = get_local_id(0); x < width; x += get_local_size(0))
    picture[y * width + x] = colour_at(x, y, width, height, span, limit);
}
