// Squares numbers of LIMBS 32-bit words again and again in Montgomery form, as RSA and delay functions do.
// The modulus is made odd and given its top bit. Results are reduced just enough to fit.
#define MODULUS(j) (modulus[j] | ((j) == 0) | ((j) == LIMBS - 1 ? 0x80000000u : 0))

// The negated inverse of an odd word, by Newton's iteration.
uint negated_inverse(uint m) {
  uint inverse = m;
  for (int k = 0; k < 4; ++k) inverse *= 2 - m * inverse;
  return -inverse;
}

#define SQUARE_REPEATEDLY(x, t)                                            \
  const int id = get_global_id(0), n = get_global_size(0);                 \
  const uint factor = negated_inverse(MODULUS(0));                         \
  for (int j = 0; j < LIMBS; ++j) x(j) = src[j * n + id];                  \
  for (int s = 0; s < squarings; ++s) {                                    \
    uint top = 0;                                                          \
    for (int j = 0; j < LIMBS; ++j) t(j) = 0;                              \
    for (int i = 0; i < LIMBS; ++i) {                                      \
      const uint word = x(i), q = (t(0) + word * x(0)) * factor;           \
      ulong product = 0, reduced = 0;                                      \
      for (int j = 0; j < LIMBS; ++j) {                                    \
        product = (ulong)word * x(j) + t(j) + (product >> 32);             \
        reduced = (ulong)q * MODULUS(j) + (uint)product + (reduced >> 32); \
        if (j > 0) t(j - 1) = reduced;                                     \
      }                                                                    \
      const ulong carry = (product >> 32) + (reduced >> 32) + top;         \
      t(LIMBS - 1) = carry;                                                \
      top = carry >> 32;                                                   \
    }                                                                      \
    long borrow = 0;                                                       \
    for (int j = 0; j < LIMBS; ++j) {                                      \
      borrow = (long)t(j) - (top != 0 ? MODULUS(j) : 0) + (borrow >> 32);  \
      x(j) = borrow;                                                       \
    }                                                                      \
  }                                                                        \
  for (int j = 0; j < LIMBS; ++j) dst[j * n + id] = x(j);

#define OWN_NUMBER(j) number[j]
#define OWN_SUM(j) sum[j]
kernel void square_private(global const uint* src, constant uint* modulus, global uint* dst, int squarings) {
  uint number[LIMBS], sum[LIMBS];
  SQUARE_REPEATEDLY(OWN_NUMBER, OWN_SUM);
}

#define LOCAL_NUMBER(j) numbers[j][get_local_id(0)]
#define LOCAL_SUM(j) sums[j][get_local_id(0)]
kernel void square_local(global const uint* src, constant uint* modulus, global uint* dst, int squarings) {
  local uint numbers[LIMBS][GROUP], sums[LIMBS][GROUP];
  SQUARE_REPEATEDLY(LOCAL_NUMBER, LOCAL_SUM);
}
