// Each item sorts its own list of 16-bit keys by Shell's method. Lists differ in length, and the k-th keys
// of all lists lie side by side.
constant int gaps[4] = {23, 10, 4, 1};

#define SORT(at)                                                   \
  const int id = get_global_id(0), lists = get_global_size(0);     \
  const int n = lengths[id];                                       \
  for (int k = 0; k < n; ++k) at(k) = keys[k * lists + id];        \
  for (int pass = 0; pass < 4; ++pass) {                           \
    const int gap = gaps[pass];                                    \
    for (int k = gap; k < n; ++k) {                                \
      const ushort key = at(k);                                    \
      int hole = k;                                                \
      for (; hole >= gap; hole -= gap) {                           \
        const ushort before = at(hole - gap);                      \
        if (before <= key) break;                                  \
        at(hole) = before;                                         \
      }                                                            \
      at(hole) = key;                                              \
    }                                                              \
  }
#define STORE(at) \
  for (int k = 0; k < n; ++k) sorted[k * lists + id] = at(k);

#define IN_PLACE(k) sorted[(k) * lists + id]
kernel void sort_global(global const ushort* keys, global const uchar* lengths, global ushort* sorted) {
  SORT(IN_PLACE);
}

#define IN_ROW(k) work[id * LONGEST + (k)]
kernel void sort_rows(global const ushort* keys, global const uchar* lengths, global ushort* sorted,
                      global ushort* work) {
  SORT(IN_ROW);
  STORE(IN_ROW);
}

#define IN_LOCAL(k) columns[k][lane]
kernel void sort_local(global const ushort* keys, global const uchar* lengths, global ushort* sorted) {
  local ushort columns[LONGEST][128];
  const int lane = get_local_id(0);
  SORT(IN_LOCAL);
  STORE(IN_LOCAL);
}

#define IN_PRIVATE(k) list[k]
kernel void sort_private(global const ushort* keys, global const uchar* lengths, global ushort* sorted) {
  ushort list[LONGEST];
  SORT(IN_PRIVATE);
  STORE(IN_PRIVATE);
}
