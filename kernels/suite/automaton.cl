// Each item runs a finite automaton over one record, and counts its visits to accepting states.
// Bytes fall into 32 classes, and every sixteenth state accepts.
#define CLASSES 32
#define STEP(move, byte)                       \
  {                                            \
    const int symbol = (byte) & (CLASSES - 1); \
    state = move;                              \
    hits += state % 16 == 15;                  \
  }
#define STEP4(move, four) STEP(move, four.x) STEP(move, four.y) STEP(move, four.z) STEP(move, four.w)
#define SCAN(move)                                                               \
  const int id = get_global_id(0);                                               \
  uint state = 0, hits = 0;                                                      \
  for (int k = 0; k < LENGTH / 16; ++k) {                                        \
    const uchar16 run = text[id * (LENGTH / 16) + k];                            \
    STEP4(move, run.s0123) STEP4(move, run.s4567)                                \
    STEP4(move, run.s89ab) STEP4(move, run.scdef)                                \
  }                                                                              \
  results[id] = (uint2)(state, hits);

kernel void scan_global(global const uchar16* text, global const ushort* moves, global uint2* results) {
  SCAN(moves[state * CLASSES + symbol]);
}

kernel void scan_bytes(global const uchar* text, global const ushort* moves, global uint2* results) {
  const int id = get_global_id(0);
  uint state = 0, hits = 0;
  for (int k = 0; k < LENGTH; ++k) STEP(moves[state * CLASSES + symbol], text[id * LENGTH + k]);
  results[id] = (uint2)(state, hits);
}

kernel void scan_local(global const uchar16* text, global const ushort* moves, global uint2* results) {
  local ushort copy[STATES * CLASSES];
  for (int k = get_local_id(0); k < STATES * CLASSES; k += get_local_size(0)) copy[k] = moves[k];
  barrier(CLK_LOCAL_MEM_FENCE);
  SCAN(copy[state * CLASSES + symbol]);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void scan_image(global const uchar16* text, read_only image2d_t moves, global uint2* results) {
  SCAN(read_imageui(moves, nearest, (int2)(symbol, (int)state)).x);
}
