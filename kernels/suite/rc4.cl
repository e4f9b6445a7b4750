// The RC4 stream cipher over many packets, each with its own 128-bit key. The 256-byte permutation is
// shuffled at data-dependent places, and the strategies differ in where it lives.
#define SWAP(at)                 \
  const uchar second = at(j);    \
  at(i) = second;                \
  at(j) = first;
#define ENCRYPT(at)                                               \
  const uint id = get_global_id(0), packets = get_global_size(0); \
  uint4 key = keys[id];                                           \
  for (uint i = 0; i < 256; ++i) at(i) = i;                       \
  uint j = 0;                                                     \
  for (uint word = 0; word < 64; ++word, key = key.yzwx)          \
    for (uint b = 0; b < 4; ++b) {                                \
      const uint i = 4 * word + b;                                \
      const uchar first = at(i);                                  \
      j = (j + first + (key.x >> 8 * b)) & 255;                   \
      SWAP(at)                                                    \
    }                                                             \
  j = 0;                                                          \
  for (uint word = 0; word < words; ++word) {                     \
    uint stream = 0;                                              \
    for (uint b = 0; b < 4; ++b) {                                \
      const uint i = (4 * word + b + 1) & 255;                    \
      const uchar first = at(i);                                  \
      j = (j + first) & 255;                                      \
      SWAP(at)                                                    \
      stream |= (uint)at((first + second) & 255) << 8 * b;        \
    }                                                             \
    cipher[word * packets + id] = plain[word * packets + id] ^ stream; \
  }
#define ARGUMENTS global const uint4 *keys, global const uint *plain, global uint *cipher, uint words

#define IN_GLOBAL(k) states[(k) * packets + id]
kernel void rc4_global(ARGUMENTS, global uchar* states) { ENCRYPT(IN_GLOBAL); }

#define IN_ROW(k) rows[lane][k]
kernel void rc4_local(ARGUMENTS) {
  local uchar rows[64][256];
  const uint lane = get_local_id(0);
  ENCRYPT(IN_ROW);
}

// Each item keeps to one column of 32-bit words, and so to one bank.
#define IN_BANK(k) banks[(k) >> 2][lane][(k) & 3]
kernel void rc4_banked(ARGUMENTS) {
  local uchar banks[64][64][4];
  const uint lane = get_local_id(0);
  ENCRYPT(IN_BANK);
}

#define IN_PRIVATE(k) state[k]
kernel void rc4_private(ARGUMENTS) {
  uchar state[256];
  ENCRYPT(IN_PRIVATE);
}
