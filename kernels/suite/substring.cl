// Counts where a pattern occurs in a text, for each of several patterns of one length.
#define MATCH(letter, tally)                                      \
  for (int p = 0; p < patterns; ++p) {                            \
    int k = 0;                                                    \
    while (k < length && (letter) == wanted[p * length + k]) ++k; \
    if (k == length) atomic_inc(&tally[p]);                       \
  }

kernel void substring_global(global const uchar* text, constant uchar* wanted, global uint* counts, int n,
                             int patterns, int length) {
  const int i = get_global_id(0);
  if (i + length > n) return;
  MATCH(text[i + k], counts);
}

kernel void substring_local(global const uchar* text, constant uchar* wanted, global uint* counts, int n,
                            int patterns, int length, local uchar* window, local uint* found) {
  const int i = get_global_id(0), lane = get_local_id(0), size = get_local_size(0), first = i - lane;
  for (int k = lane; k < size + length && first + k < n; k += size) window[k] = text[first + k];
  for (int p = lane; p < patterns; p += size) found[p] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (i + length <= n) MATCH(window[lane + k], found)
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int p = lane; p < patterns; p += size)
    if (found[p] != 0) atomic_add(&counts[p], found[p]);
}
