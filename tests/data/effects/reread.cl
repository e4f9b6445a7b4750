// Each work-item reads READS values of type T from a table of COUNT, which is a power of two.
// Neighbouring work-items are STRIDE apart, and a group moves on by STEP after each read.
#define AT(i) (((uint)get_local_id(0) * STRIDE + ((uint)get_group_id(0) * READS + (i)) * STEP) & mask)

// Sixteen reads share one address and feed two sums, so that arithmetic hides no rate. They may run 16 * STEP
// past COUNT.
#define SUM(from)                              \
  T even = 0.0f, odd = 0.0f;                   \
  for (uint i = 0; i < reads; i += 16)         \
    for (int j = 0; j < 16; j += 2) {          \
      even += (from + AT(i))[j * STEP];        \
      odd += (from + AT(i))[(j + 1) * STEP];   \
    }                                          \
  if (dot(even + odd, (T)1.0f) < 0.0f) out[0] = even + odd;

kernel void reread_global(global const T* restrict table, global T* restrict out, uint reads, uint mask) { SUM(table) }

kernel void reread_writable(global T* table, global T* out, uint reads, uint mask) { SUM(table) }

kernel void reread_constant(constant T* table, global T* out, uint reads, uint mask) { SUM(table) }

kernel void reread_local(global const T* restrict table, global T* restrict out, uint reads, uint mask, local T* copy) {
  for (uint i = get_local_id(0); i < COUNT + 16 * STEP; i += get_local_size(0)) copy[i] = table[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  SUM(copy)
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// Reads float4, whatever T is.
kernel void reread_image(read_only image2d_t table, global float4* out, uint reads, uint mask) {
  float4 sum = 0.0f;
  for (uint i = 0; i < reads; ++i) sum += read_imagef(table, nearest, (int2)(AT(i) % 8, AT(i) / 8));
  if (dot(sum, (float4)1.0f) < 0.0f) out[0] = sum;
}
