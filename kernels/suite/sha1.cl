// The SHA-1 compression function over many messages of whole 64-byte blocks, without padding.
#define HASH(schedule)                                                                                     \
  const int i = get_global_id(0);                                                                          \
  if (i >= n) return;                                                                                      \
  uint h[5] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};                                \
  for (int block = 0; block < blocks; ++block) {                                                           \
    for (int t = 0; t < 16; ++t)                                                                           \
      schedule(t) = as_uint(as_uchar4(words[(i * blocks + block) * 16 + t]).wzyx);                         \
    uint a = h[0], b = h[1], c = h[2], d = h[3], e = h[4];                                                 \
    EACH_ROUND(t) {                                                                                        \
      if (t >= 16)                                                                                         \
        schedule(t) = rotate(schedule(t - 3) ^ schedule(t - 8) ^ schedule(t - 14) ^ schedule(t - 16), 1u); \
      const uint next = rotate(a, 5u) + mixed(t, b, c, d) + e + schedule(t);                               \
      e = d, d = c, c = rotate(b, 30u), b = a, a = next;                                                   \
    }                                                                                                      \
    h[0] += a, h[1] += b, h[2] += c, h[3] += d, h[4] += e;                                                 \
  }                                                                                                        \
  for (int k = 0; k < 5; ++k) digests[i * 5 + k] = h[k];

#if UNROLLED
#define EACH_ROUND(t) _Pragma("unroll") for (int t = 0; t < 80; ++t)
#else
#define EACH_ROUND(t) _Pragma("unroll 1") for (int t = 0; t < 80; ++t)
#endif

constant uint offsets[4] = {0x5A827999, 0x6ED9EBA1, 0x8F1BBCDC, 0xCA62C1D6};

uint mixed(int t, uint b, uint c, uint d) {
  const uint f = t < 20 ? bitselect(d, c, b) : t >= 40 && t < 60 ? bitselect(b, c, b ^ d) : b ^ c ^ d;
  return f + offsets[t / 20];
}

#define IN_ARRAY(t) window[(t) & 15]
kernel void sha1_private(global const uint* words, global uint* digests, int n, int blocks) {
  uint window[16];
  HASH(IN_ARRAY);
}

#define IN_LOCAL(t) windows[(t) & 15][get_local_id(0)]
kernel void sha1_local(global const uint* words, global uint* digests, int n, int blocks) {
  local uint windows[16][GROUP];
  HASH(IN_LOCAL);
}
