// Soft-decision Viterbi decoding of a rate-1/2 convolutional code with 16 states, a frame for each item.
// The strategies differ in where the survivors' decisions wait for the trace back.
int branch(int bits, char2 soft) {
  return (popcount(bits & 023) & 1 ? soft.x : -soft.x) + (popcount(bits & 035) & 1 ? soft.y : -soft.y);
}

ushort advance(int* score, char2 soft) {
  int next[16];
  uint choices = 0;
#pragma unroll
  for (int s = 0; s < 16; ++s) {
    const int low = score[s >> 1] + branch(s, soft), high = score[8 + (s >> 1)] + branch(16 + s, soft);
    next[s] = max(low, high);
    choices |= (high > low) << s;
  }
#pragma unroll
  for (int s = 0; s < 16; ++s) score[s] = next[s];
  return choices;
}

#define DECODE(decision)                                                            \
  const int id = get_global_id(0), frames = get_global_size(0);                     \
  int score[16];                                                                    \
  for (int s = 0; s < 16; ++s) score[s] = s ? -10000 : 0;                           \
  for (int t = 0; t < BITS; ++t) decision = advance(score, symbols[t * frames + id]); \
  uint state = 0, word = 0;                                                         \
  for (int t = BITS - 1; t >= 0; --t) {                                             \
    word = word << 1 | (state & 1);                                                 \
    state = state >> 1 | (decision >> state & 1) << 3;                              \
    if (t % 32 == 0) decoded[t / 32 * frames + id] = word;                          \
  }

kernel void viterbi_global(global const char2* symbols, global uint* decoded, global ushort* trellis) {
  DECODE(trellis[t * frames + id]);
}

kernel void viterbi_rows(global const char2* symbols, global uint* decoded, global ushort* trellis) {
  DECODE(trellis[id * BITS + t]);
}

kernel void viterbi_local(global const char2* symbols, global uint* decoded) {
  local ushort trellis[BITS][64];
  DECODE(trellis[t][get_local_id(0)]);
}

kernel void viterbi_private(global const char2* symbols, global uint* decoded) {
  ushort trellis[BITS];
  DECODE(trellis[t]);
}
