// Levenshtein distance from one query to each of many sequences, all of LENGTH letters.
#define DISTANCE(cell)                                                             \
  const int id = get_global_id(0);                                                 \
  if (id >= n) return;                                                             \
  for (int j = 0; j < LENGTH; ++j) cell(j) = j + 1;                                \
  for (int i = 0; i < LENGTH; ++i) {                                               \
    const char letter = sequences[id * LENGTH + i];                                \
    int diagonal = i, left = i + 1;                                                \
    for (int j = 0; j < LENGTH; ++j) {                                             \
      const int above = cell(j);                                                   \
      cell(j) = left = min(min(left, above) + 1, diagonal + (letter != query[j])); \
      diagonal = above;                                                            \
    }                                                                              \
  }                                                                                \
  distances[id] = cell(LENGTH - 1);

#define IN_SCRATCH(j) scratch[(j) * n + id]
kernel void edit_global(global const char* sequences, constant char* query, global short* distances,
                        global short* scratch, int n) {
  DISTANCE(IN_SCRATCH);
}

#define IN_ARRAY(j) row[j]
kernel void edit_private(global const char* sequences, constant char* query, global short* distances, int n) {
  short row[LENGTH];
  DISTANCE(IN_ARRAY);
}

// One group for each sequence sweeps the table's anti-diagonals, with one work-item for each column.
kernel void edit_local(global const char* sequences, constant char* query, global short* distances) {
  local char letters[LENGTH];
  local short front[2][LENGTH];
  const int j = get_local_id(0);
  const char wanted = query[j];
  letters[j] = sequences[get_global_id(0)];
  int diagonal = j, above = j + 1;
  for (int sweep = 0; sweep < 2 * LENGTH - 1; ++sweep) {
    barrier(CLK_LOCAL_MEM_FENCE);
    const int i = sweep - j;
    if (i >= 0 && i < LENGTH) {
      const int left = j == 0 ? i + 1 : front[~sweep & 1][j - 1];
      front[sweep & 1][j] = above = min(min(left, above) + 1, diagonal + (letters[i] != wanted));
      diagonal = left;
    }
  }
  if (j == LENGTH - 1) distances[get_group_id(0)] = above;
}
