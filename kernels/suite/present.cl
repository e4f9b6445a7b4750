// The rounds of the PRESENT block cipher on 64-bit blocks, with given round keys.
// Each table entry is an S-box value whose four bits are already spread as the permutation needs.
#define SPREAD(s) (((s) & 1UL) | ((s) & 2UL) << 15 | ((s) & 4UL) << 30 | ((s) & 8UL) << 45)
constant ulong spread_sbox[16] = {SPREAD(12), SPREAD(5),  SPREAD(6), SPREAD(11), SPREAD(9),  SPREAD(0),
                                  SPREAD(10), SPREAD(13), SPREAD(3), SPREAD(14), SPREAD(15), SPREAD(8),
                                  SPREAD(4),  SPREAD(7),  SPREAD(1), SPREAD(2)};

#define ENCRYPT(substituted)                     \
  const int i = get_global_id(0);                \
  if (i >= n) return;                            \
  ulong state = plain[i];                        \
  for (int r = 0; r < 31; ++r) {                 \
    state ^= keys[r];                            \
    ulong next = 0;                              \
    for (int k = 0; k < 16; ++k) {               \
      const uint nibble = (state >> 4 * k) & 15; \
      next |= (substituted) << k;                \
    }                                            \
    state = next;                                \
  }                                              \
  cipher[i] = state ^ keys[31];

kernel void present_constant(global const ulong* plain, constant ulong* keys, global ulong* cipher, int n) {
  ENCRYPT(spread_sbox[nibble]);
}

kernel void present_local(global const ulong* plain, constant ulong* keys, global ulong* cipher, int n) {
  local ulong table[16];
  if (get_local_id(0) < 16) table[get_local_id(0)] = spread_sbox[get_local_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  ENCRYPT(table[nibble]);
}

// The whole S-box fits in one 64-bit literal.
kernel void present_registers(global const ulong* plain, constant ulong* keys, global ulong* cipher, int n) {
  ENCRYPT(SPREAD(0x21748FE3DA09B65CUL >> 4 * nibble));
}
