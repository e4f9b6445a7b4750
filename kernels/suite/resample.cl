// Polyphase conversion of 16-bit stereo audio by the ratio UP / DOWN, in fixed point.
// Neighbouring outputs use different rows of the filter bank.
#define CONVERT(tap, frame)                                         \
  const uint n = get_global_id(0);                                  \
  const uint first = n * DOWN / UP, phase = n * DOWN % UP;          \
  int2 sum = 1 << 13;                                               \
  for (int k = 0; k < TAPS; ++k) sum += (int)(tap) * convert_int2(frame); \
  dst[n] = convert_short2_sat(sum >> 14);

kernel void resample_global(global const short2* src, global const short* bank, global short2* dst) {
  CONVERT(bank[phase * TAPS + k], src[first + k]);
}

kernel void resample_constant(global const short2* src, constant short* bank, global short2* dst) {
  CONVERT(bank[phase * TAPS + k], src[first + k]);
}

// The group's frames are local, and so is the bank, with the phases side by side.
#define SPAN (255 * DOWN / UP + 1 + TAPS)
kernel void resample_local(global const short2* src, global const short* bank, global short2* dst) {
  local short2 frames[SPAN];
  local short by_tap[TAPS][UP];
  const uint start = (uint)get_group_id(0) * 256 * DOWN / UP;
  for (int k = get_local_id(0); k < SPAN; k += 256) frames[k] = src[start + k];
  for (int k = get_local_id(0); k < UP * TAPS; k += 256) by_tap[k % TAPS][k / TAPS] = bank[k];
  barrier(CLK_LOCAL_MEM_FENCE);
  CONVERT(by_tap[k][phase], frames[first - start + k]);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// A texel holds four taps.
kernel void resample_image(global const short2* src, read_only image2d_t bank, global short2* dst) {
  const uint n = get_global_id(0);
  const int phase = n * DOWN % UP;
  global const short2* frame = src + n * DOWN / UP;
  int2 sum = 1 << 13;
  for (int k = 0; k < TAPS / 4; ++k, frame += 4) {
    const int4 t = read_imagei(bank, nearest, (int2)(k, phase));
    sum += t.x * convert_int2(frame[0]) + t.y * convert_int2(frame[1]) + t.z * convert_int2(frame[2]) +
           t.w * convert_int2(frame[3]);
  }
  dst[n] = convert_short2_sat(sum >> 14);
}
