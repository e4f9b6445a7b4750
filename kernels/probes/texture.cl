// Reads of images.

__constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
__constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

#define X4(statement) statement statement statement statement

// Eight fetches in a trip from a patch that stays in the nearest cache. `drift` is 0, but the compiler
// cannot know that. Lanes lie in rows of 2^shift texels.
#define LANE(shift) (int2)(get_local_id(0) & ((1 << shift) - 1), (get_local_id(0) & 31) >> shift)

__kernel void fetch(__read_only image2d_t image, __global float4* out, int shift, int drift, int trips) {
  int2 at = LANE(shift);
  float4 sum = 0;
#pragma unroll 1
  for (int trip = 0; trip < 2 * trips; ++trip) {
    X4(sum += read_imagef(image, nearest, at); at.x += drift;)
  }
  out[get_global_id(0)] = sum;
}

__kernel void fetch_red(__read_only image2d_t image, __global float4* out, int shift, int drift, int trips) {
  int2 at = LANE(shift);
  float sum = 0;
#pragma unroll 1
  for (int trip = 0; trip < 2 * trips; ++trip) {
    X4(sum += read_imagef(image, nearest, at).x; at.x += drift;)
  }
  out[get_global_id(0)] = sum;
}

// As fetch_red, with rows of lanes that start `offset` texels further on.
__kernel void fetch_offset(__read_only image2d_t image, __global float* out, int shift, int offset, int drift,
                           int trips) {
  int2 at = LANE(shift) + (int2)(offset, 0);
  float sum = 0;
#pragma unroll 1
  for (int trip = 0; trip < 2 * trips; ++trip) {
    X4(sum += read_imagef(image, nearest, at).x; at.x += drift;)
  }
  out[get_global_id(0)] = sum;
}

// As fetch_red, with each lane anywhere in a square of `side` texels.
__kernel void fetch_scattered(__read_only image2d_t image, __global float* out, uint side, int drift,
                              int trips) {
  uint random = (uint)get_global_id(0) * 0x9e3779b1u;
  random = (random ^ (random >> 15)) * 0x85ebca6bu;
  int2 at = (int2)((random >> 8) % side, (random >> 20) % side);
  float sum = 0;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(sum += read_imagef(image, nearest, at).x; at.x += drift;)
  }
  out[get_global_id(0)] = sum;
}

// Four reads of a buffer go with each fetch.
__kernel void fetch_and_read(__read_only image2d_t image, __global const float* data, __global float* out,
                             int drift, int trips) {
  int2 at = LANE(4);
  float sum = 0;
  data += get_local_id(0) & 31;
#pragma unroll 1
  for (int trip = 0; trip < 2 * trips; ++trip) {
    X4(sum += read_imagef(image, nearest, at).x + (data[0] + data[32]) + (data[64] + data[96]);
       at.x += drift; data += drift;)
  }
  out[get_global_id(0)] = sum;
}

// FILTER names the sampler.
#ifndef FILTER
#define FILTER linear
#endif

__kernel void filter(__read_only image2d_t image, __global float4* out, int shift, int drift, int trips) {
  float2 at = convert_float2(LANE(shift)) + 0.75f;
  float4 sum = 0;
#pragma unroll 1
  for (int trip = 0; trip < 2 * trips; ++trip) {
    X4(sum += read_imagef(image, FILTER, at); at.x += (float)drift;)
  }
  out[get_global_id(0)] = sum;
}

// Reads that each wait for the one before, around a ring of all the texels. The image is all zeros, and
// 2^shift texels wide.
__kernel void walk(__read_only image2d_t image, __global uint* out, uint texels, uint step, int shift,
                   int trips) {
  uint at = get_local_id(0);
  const uint back = step - texels, mask = (1 << shift) - 1;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(at += read_imageui(image, nearest, (int2)(at & mask, at >> shift)).x; at = min(at + step, at + back);)
  }
  out[get_global_id(0)] = at;
}

// Reads each texel once.
__kernel void sweep(__read_only image2d_t image, __global float* flag) {
  const float4 texel = read_imagef(image, nearest, (int2)(get_global_id(0), get_global_id(1)));
  if ((texel.x + texel.y) + (texel.z + texel.w) < 0) *flag = 1;
}
