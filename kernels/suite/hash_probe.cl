// Looks keys up in an open-addressed hash table, probing until the key or an empty slot.
// A slot is a tag and three bytes of value; tag 0 marks an empty one.
// The number of slots is a power of two.
uint hashed(uint key) {
  key = (key ^ key >> 16) * 0x7FEB352Du;
  key = (key ^ key >> 15) * 0x846CA68Bu;
  return key ^ key >> 16;
}

#define PROBE(slot_at)                            \
  const int i = get_global_id(0);                 \
  const uint hash = hashed(keys[i]);              \
  const uint tag = 1 + (hash >> 24) % (tags - 1); \
  uint4 value = 0;                                \
  for (uint tried = 0; tried < slots; ++tried) {  \
    const uint at = (hash + tried) & (slots - 1); \
    const uint4 slot = slot_at;                   \
    if (slot.x == tag) value = slot;              \
    if (slot.x == tag || slot.x == 0) break;      \
  }                                               \
  values[i] = convert_uchar4(value);

kernel void probe_global(global const uchar4* table, global const uint* keys, global uchar4* values,
                         uint slots, uint tags) {
  PROBE(convert_uint4(table[at]));
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void probe_image(read_only image2d_t table, global const uint* keys, global uchar4* values, uint slots,
                        uint tags) {
  PROBE(read_imageui(table, nearest, (int2)(at % 4096, at / 4096)));
}
