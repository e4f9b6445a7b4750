// Ten rounds of a 128-bit block cipher with the structure of table-driven AES: sixteen look-ups a round
// in one table of 256 words. The table holds arbitrary words, so this is no real cipher.
#define WORD(i) (((i) * 0x9E3779B1u ^ (i) * (i) * 0x85EBCA6Bu) + 0x27D4EB2Fu)
#define WORDS4(i) WORD(i), WORD(i + 1), WORD(i + 2), WORD(i + 3)
#define WORDS16(i) WORDS4(i), WORDS4(i + 4), WORDS4(i + 8), WORDS4(i + 12)
#define WORDS64(i) WORDS16(i), WORDS16(i + 16), WORDS16(i + 32), WORDS16(i + 48)
constant uint words[256] = {WORDS64(0u), WORDS64(64u), WORDS64(128u), WORDS64(192u)};

#define COLUMN(look_up, a, b, c, d)                                                             \
  (look_up(a & 255) ^ rotate(look_up(b >> 8 & 255), 8u) ^ rotate(look_up(c >> 16 & 255), 16u) ^ \
   rotate(look_up(d >> 24), 24u))
#define ENCRYPT(look_up)                                                                               \
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) {                                     \
    uint4 s = plain[i] ^ keys[0];                                                                      \
    for (int r = 1; r <= 10; ++r)                                                                      \
      s = keys[r] ^ (uint4)(COLUMN(look_up, s.x, s.y, s.z, s.w), COLUMN(look_up, s.y, s.z, s.w, s.x),  \
                            COLUMN(look_up, s.z, s.w, s.x, s.y), COLUMN(look_up, s.w, s.x, s.y, s.z)); \
    cipher[i] = s;                                                                                     \
  }

#define IN_CONSTANT(byte) words[byte]
kernel void cipher_constant(global const uint4* plain, constant uint4* keys, global uint4* cipher, int n) {
  ENCRYPT(IN_CONSTANT);
}

// With 32 copies of the table, neighbouring work-items never meet in a bank.
#define IN_LOCAL(byte) table[(byte) * COPIES + copy]
kernel void cipher_local(global const uint4* plain, constant uint4* keys, global uint4* cipher, int n) {
  local uint table[256 * COPIES];
  const int copy = get_local_id(0) % COPIES;
  for (int k = get_local_id(0); k < 256 * COPIES; k += get_local_size(0)) table[k] = words[k / COPIES];
  barrier(CLK_LOCAL_MEM_FENCE);
  ENCRYPT(IN_LOCAL);
}
