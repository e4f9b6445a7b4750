// Monte Carlo transport of light in a scattering half-space. Each item follows photons until they escape
// or lose at roulette, and tallies the absorbed energy, in fixed point, by distance from the point of entry.
#pragma OPENCL FP_CONTRACT OFF

float draw(uint* state) {
  *state ^= *state << 13;
  *state ^= *state >> 17;
  *state ^= *state << 5;
  return ((*state >> 8) + 1) * 0x1p-24f;
}

#define TRANSPORT(tally)                                                                   \
  uint state = seeds[get_global_id(0)] | 1;                                                \
  for (int photon = 0; photon < photons; ++photon) {                                       \
    float3 p = 0.0f, heading = (float3)(0.0f, 0.0f, 1.0f);                                 \
    float weight = 1.0f;                                                                   \
    for (;;) {                                                                             \
      p -= heading * native_log(draw(&state));                                             \
      if (p.z < 0.0f) break;                                                               \
      const float radius = native_sqrt(p.x * p.x + p.y * p.y + p.z * p.z);                 \
      const int shell = min((int)(radius * (SHELLS / 12.0f)), SHELLS - 1);                 \
      atomic_add(tally + shell, (uint)(1024.0f * weight * (1.0f - albedo)));               \
      weight *= albedo;                                                                    \
      if (weight < 0.05f) {                                                                \
        if (draw(&state) > 0.25f) break;                                                   \
        weight *= 4.0f;                                                                    \
      }                                                                                    \
      const float z = 2.0f * draw(&state) - 1.0f, turn = 2.0f * M_PI_F * draw(&state);     \
      const float across = native_sqrt(1.0f - z * z);                                      \
      heading = (float3)(across * native_cos(turn), across * native_sin(turn), z);         \
    }                                                                                      \
  }

kernel void photon_global(global const uint* seeds, global uint* absorbed, int photons, float albedo) {
  TRANSPORT(absorbed);
}

kernel void photon_local(global const uint* seeds, global uint* absorbed, int photons, float albedo) {
  local uint shells[SHELLS];
  for (int k = get_local_id(0); k < SHELLS; k += get_local_size(0)) shells[k] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  TRANSPORT(shells);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int k = get_local_id(0); k < SHELLS; k += get_local_size(0))
    if (shells[k]) atomic_add(absorbed + k, shells[k]);
}

// Groups share out COPIES tallies in global memory, which a second kernel sums and clears.
kernel void photon_copies(global const uint* seeds, global uint* copies, int photons, float albedo) {
  global uint* mine = copies + get_group_id(0) % COPIES * SHELLS;
  TRANSPORT(mine);
}

kernel void sum_copies(global uint* copies, global uint* absorbed) {
  const int shell = get_global_id(0);
  uint sum = 0;
  for (int c = 0; c < COPIES; ++c) {
    sum += copies[c * SHELLS + shell];
    copies[c * SHELLS + shell] = 0;
  }
  absorbed[shell] += sum;
}
