// Features of the language that the random kernels leave out.
typedef enum { LOW = -2, HIGH = 5 } Level;
typedef struct { char tag; float2 scale; short steps[3]; Level level; } Settings;
typedef struct __attribute__((packed)) { uchar key; uint value; } Packed;
typedef struct { int sums[40]; bool seen; } Large;

constant Settings presets[2] = {{1, (float2)(0.5f, 2), {1, 2, 3}, LOW}, {2, (float2)(-1), {4}, HIGH}};
constant char word[] = "lockstep";

Large grow(Large large, int at) {
  large.sums[at % 40] += at;
  large.seen = !large.seen;
  return large;
}

kernel void structs(global const uint* in, global int* out, Settings given, short3 shift) {
  Settings settings = given;  // PoCL shares a parameter between the work-items
  const int id = get_global_id(0);
  if (in[id] & 1) settings = presets[in[id] >> 1 & 1];
  settings.steps[id % 3] += shift.z;
  Large large = {{0}};
  for (int i = 0; i < id % 4; ++i) large = grow(large, id + i);
  const Packed packed = ((global const Packed*)in)[id / 2];
  out[id] = settings.tag + (int)(settings.scale.y * 8) + settings.steps[in[id] % 3] * settings.level + large.seen +
            large.sums[(id + 1) % 40] + packed.key + (packed.value >> 9) + word[id % 9];
}

kernel void fill(global int* out, int value) { out[get_global_id(0)] = value; }

kernel void pointers(global const uint* in, global int* out) {
  local int first[32], second[32];
  const int id = get_local_id(0);
  local int *from = first, *to = second;
  from[id] = in[get_global_id(0)] >> 8;
  for (int step = 1; step < 32; step *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    to[id] = from[id] + (id >= step ? from[id - step] : 0);
    local int* swapped = from;
    from = to;
    to = swapped;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  global const uchar *bytes = (global const uchar*)in + id, *end = bytes;
  while (*end > 40 && end < bytes + 20) ++end;
  fill(out, (id & 1 ? first : second)[31 - id] + (end - bytes) + ((local const short*)from)[id]);
}
