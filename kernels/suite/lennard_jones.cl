// Lennard-Jones forces on atoms from lists of neighbours. An atom is its position and, in w, its kind.
// Neighbours are given by how far they follow the atom in the array, wrapping round.
constant float depths[4][4] = {
    {1.0f, 0.7f, 0.5f, 0.9f}, {0.7f, 0.5f, 0.4f, 0.6f}, {0.5f, 0.4f, 0.3f, 0.5f}, {0.9f, 0.6f, 0.5f, 0.8f}};

#define FORCE(atom)                                                      \
  const int i = get_global_id(0);                                        \
  const float4 self = atom(i);                                           \
  float3 force = 0.0f;                                                   \
  for (int k = 0; k < each; ++k) {                                       \
    const int j = (i + neighbours[k * n + i]) % n;                       \
    const float4 other = atom(j);                                        \
    const float3 d = self.xyz - other.xyz;                               \
    const float squared = dot(d, d);                                     \
    if (squared < cutoff * cutoff) {                                     \
      const float r2 = 0.1f / (squared + 0.05f), r6 = r2 * r2 * r2;      \
      const float depth = depths[(int)(4 * self.w)][(int)(4 * other.w)]; \
      force += d * (24.0f * depth * r2 * r6 * (2.0f * r6 - 1.0f));       \
    }                                                                    \
  }                                                                      \
  vstore3(force, i, forces);

#define IN_BUFFER(i) atoms[i]
kernel void force_global(global const float4* atoms, global const int* neighbours, global float* forces,
                         int n, int each, float cutoff) {
  FORCE(IN_BUFFER);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

#define IN_IMAGE(i) read_imagef(atoms, nearest, (int2)(i & 1023, i >> 10))
kernel void force_image(read_only image2d_t atoms, global const int* neighbours, global float* forces, int n,
                        int each, float cutoff) {
  FORCE(IN_IMAGE);
}
