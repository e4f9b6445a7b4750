// Colour grading: each pixel is gamma-encoded, then looked up in a cube of colours, trilinearly.
float3 place_of(ushort4 pixel) {
  return native_powr(convert_float3(pixel.xyz) * (1.0f / 65535), (float3)(1 / 2.2f)) * (SIDE - 1);
}

#define NODE(table, i, j, k) convert_float4(table[first + ((k) * SIDE + (j)) * SIDE + (i)])
#define EDGE(table, j, k) mix(NODE(table, 0, j, k), NODE(table, 1, j, k), f.x)
#define GRADE(table)                                                           \
  for (int n = get_global_id(0); n < pixels; n += get_global_size(0)) {        \
    const float3 p = place_of(src[n]);                                         \
    const int3 cell = min(convert_int3(p), SIDE - 2);                          \
    const float3 f = p - convert_float3(cell);                                 \
    const int first = (cell.z * SIDE + cell.y) * SIDE + cell.x;                \
    const float4 front = mix(EDGE(table, 0, 0), EDGE(table, 1, 0), f.y);       \
    const float4 back = mix(EDGE(table, 0, 1), EDGE(table, 1, 1), f.y);        \
    dst[n] = mix(front, back, f.z) * (1.0f / 255);                             \
  }

kernel void grade_global(global const ushort4* src, global const uchar4* cube, global float4* dst,
                         int pixels) {
  GRADE(cube);
}

kernel void grade_constant(global const ushort4* src, constant uchar4* cube, global float4* dst, int pixels) {
  GRADE(cube);
}

kernel void grade_local(global const ushort4* src, global const uchar4* cube, global float4* dst,
                        int pixels) {
  local uchar4 copy[SIDE * SIDE * SIDE];
  for (int k = get_local_id(0); k < SIDE * SIDE * SIDE; k += get_local_size(0)) copy[k] = cube[k];
  barrier(CLK_LOCAL_MEM_FENCE);
  GRADE(copy);
}

constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

kernel void grade_image(global const ushort4* src, read_only image3d_t cube, global float4* dst, int pixels) {
  for (int n = get_global_id(0); n < pixels; n += get_global_size(0))
    dst[n] = read_imagef(cube, linear, (float4)(place_of(src[n]) + 0.5f, 0.0f));
}
