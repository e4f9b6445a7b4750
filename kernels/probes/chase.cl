// Reads that each wait for the one before. Every word of `data` holds its own index.

// Reads one word over and over.
__kernel void chase(DATA __global uint* out, int trips) {
  uint at = get_local_id(0) + (trips < 0);
#ifdef IN_LOCAL
  data[at] = at;
  barrier(CLK_LOCAL_MEM_FENCE);
  at = data[at * trips];
#endif
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X16(at = data[at];)
  }
  out[get_global_id(0)] = at;
}

// Moves `step` words on in a ring of `words`. With a step that shares no factor with the ring's blocks, a
// walk visits them all before it repeats one, in an order that prefetchers do not follow.
#define ADVANCE(from) min((from) + step, (from) + back)

// Each group starts `gap` blocks of 16 words after the last, in a ring that lies `apart` words after its.
__kernel void walk(DATA __global uint* out, uint words, uint step, uint gap, uint apart, int trips) {
  const uint first = get_group_id(0) * apart;
  uint at = (uint)(get_group_id(0) * gap + get_local_id(0) * apart) % (words / 16) * 16;
  step -= first;
  const uint back = step - words;
  POINTER ring = data + first;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X16(at = ring[at]; at = ADVANCE(at);)
  }
  out[get_group_id(0)] = at;
}

// In each block of 128 words, reads the first and then the one `offset` on, which may have come with it.
__kernel void pairs(DATA __global uint* out, uint words, uint step, uint gap, uint offset, int trips) {
  uint at = (uint)get_global_id(0) * gap % (words / 128) * 128;
  step -= offset;
  const uint back = step - words;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(at = data[data[at] + offset]; at = ADVANCE(at);)
  }
  out[get_global_id(0)] = at;
}

// Each group reads lines of its own and mostly waits, so that a group left out of the first wave doubles
// the time. `pad` takes up local memory.
__kernel void reside(DATA __global uint* out, __local uint* pad, uint drift, int trips) {
  uint at = get_group_id(0) * trips * 128 + get_local_id(0) * drift;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(at = data[at] + 32;)
  }
  if (at == 0) {
    pad[0] = at;
    out[0] = pad[drift];
  }
}
