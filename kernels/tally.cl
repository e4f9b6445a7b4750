// Each work-item counts its EACH keys in BINS counters of its own, and writes the largest count.
#define KEY keys[i * N + get_global_id(0)]
#define TALLY(counter, step)                                   \
  for (int b = 0; b < BINS; ++b) counter(b) = 0;               \
  for (int i = 0; i < EACH; ++i) {                             \
    const int key = KEY;                                       \
    step;                                                      \
  }                                                            \
  int most = 0;                                                \
  for (int b = 0; b < BINS; ++b) most = max(most, counter(b)); \
  out[get_global_id(0)] = most;

#define OWN(b) counts[b]
#define SHARED(b) counts[b][get_local_id(0)]

// An index known only at run time forces the array out of registers.
kernel void tally_indexed(global const int* keys, global int* out) {
  int counts[BINS];
  TALLY(OWN, ++OWN(key))
}

// Every index is a constant once the loop over the bins is unrolled.
kernel void tally_registers(global const int* keys, global int* out) {
  int counts[BINS];
  TALLY(OWN, for (int b = 0; b < BINS; ++b) OWN(b) += key == b)
}

kernel void tally_local(global const int* keys, global int* out) {
  local int counts[BINS][GROUP];
  TALLY(SHARED, ++SHARED(key))
}
