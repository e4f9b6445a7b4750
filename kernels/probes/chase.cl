// Reads that each wait for the one before. Every word of `data` holds its own index.

// Reads one word over and over.
__kernel void chase(DATA __global uint* out, int trips) {
  uint at = get_local_id(0);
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

// A walk whose time does not depend on its neighbours, so that a group left waiting doubles the time.
__kernel void reside(DATA __global uint* out, __local uint* pad, uint words, uint step, uint gap, int trips) {
  uint at = ((uint)get_group_id(0) * gap % (words / 16) + (uint)get_local_id(0) / words) * 16;
  const uint back = step - words;
#pragma unroll 1
  for (int trip = 0; trip < trips; ++trip) {
    X4(at = data[at]; at = ADVANCE(at);)
  }
  if (at >= words) {
    pad[0] = at;
    out[0] = pad[trips];
  }
}
