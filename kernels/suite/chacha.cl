// The ChaCha stream cipher. An item makes the key stream of one 64-byte block; the strategies differ in how
// it meets the message. `setup` is the cipher's first state, before the block's number is added.
#define HALF_MIX(left, right)               \
  a += b, d = rotate(d ^ a, (uint4)(left)); \
  c += d, b = rotate(b ^ c, (uint4)(right));

uint16 key_stream(constant uint16* setup, uint block) {
  uint16 first = *setup;
  first.sc += block;
  uint4 a = first.s0123, b = first.s4567, c = first.s89ab, d = first.scdef;
  for (int r = 0; r < ROUNDS; r += 2) {
    HALF_MIX(16, 12) HALF_MIX(8, 7)
    b = b.yzwx, c = c.zwxy, d = d.wxyz;
    HALF_MIX(16, 12) HALF_MIX(8, 7)
    b = b.wxyz, c = c.zwxy, d = d.yzwx;
  }
  return first + (uint16)(a, b, c, d);
}

kernel void chacha_global(global const uint* plain, global uint* cipher, constant uint16* setup) {
  const uint block = get_global_id(0);
  uint words[16];
  vstore16(key_stream(setup, block), 0, words);
  for (int k = 0; k < 16; ++k) cipher[block * 16 + k] = plain[block * 16 + k] ^ words[k];
}

kernel void chacha_vector(global const uint16* plain, global uint16* cipher, constant uint16* setup) {
  const uint block = get_global_id(0);
  cipher[block] = plain[block] ^ key_stream(setup, block);
}

// The key stream passes through local memory, so that neighbours touch neighbouring words of the message.
kernel void chacha_local(global const uint* plain, global uint* cipher, constant uint16* setup) {
  local uint stream[128][17];
  const uint lane = get_local_id(0), start = get_group_id(0) * 128 * 16;
  vstore16(key_stream(setup, get_global_id(0)), 0, stream[lane]);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint k = lane; k < 128 * 16; k += 128) cipher[start + k] = plain[start + k] ^ stream[k / 16][k % 16];
}
