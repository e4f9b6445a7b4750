// Counts the ways to place BOARD queens by backtracking. An item's number gives the columns of the first
// FIXED queens; it searches the rest with a stack of attacked columns, diagonals and untried squares.
#define FULL ((1 << BOARD) - 1)
#define DEPTH (BOARD - FIXED)

ushort4 after(ushort4 frame, uint queen) {
  const uint columns = frame.x | queen, left = (frame.y | queen) << 1 & FULL, right = (frame.z | queen) >> 1;
  return convert_ushort4((uint4)(columns, left, right, ~(columns | left | right) & FULL));
}

#define SEARCH(slot)                                     \
  const uint id = get_global_id(0);                      \
  if (id >= starts) return;                              \
  ushort4 frame = (ushort4)(0, 0, 0, FULL);              \
  for (uint row = 0, rest = id; row < FIXED; ++row) {    \
    const uint queen = 1u << rest % BOARD;               \
    if (!(frame.w & queen)) return;                      \
    frame = after(frame, queen);                         \
    rest /= BOARD;                                       \
  }                                                      \
  uint found = 0;                                        \
  for (int top = 0; frame.w || top;) {                   \
    if (!frame.w) {                                      \
      --top;                                             \
      frame = slot;                                      \
    }                                                    \
    const uint queen = frame.w & -frame.w;               \
    frame.w ^= queen;                                    \
    if (frame.w) {                                       \
      slot = frame;                                      \
      ++top;                                             \
    }                                                    \
    frame = after(frame, queen);                         \
    found += frame.x == FULL;                            \
  }                                                      \
  if (found) atomic_add(total, found);

kernel void queens_global(global uint* total, uint starts, global ushort4* stacks) {
  SEARCH(stacks[top * starts + id]);
}

kernel void queens_local(global uint* total, uint starts) {
  local ushort4 stacks[DEPTH][128];
  SEARCH(stacks[top][get_local_id(0)]);
}

kernel void queens_private(global uint* total, uint starts) {
  ushort4 stack[DEPTH];
  SEARCH(stack[top]);
}
