#define AT (get_global_id(1) * W + get_global_id(0))

kernel void copy_plain(global const T* in, global T* out) { out[AT] = in[AT]; }

kernel void copy_shifted(global const T* in, global T* out) { out[AT + 1] = in[AT + 1]; }

kernel void copy_swapped(global const T* in, global T* out) { out[AT ^ 1] = in[AT]; }

// The atomic is never executed.
kernel void copy_with_atomic(global const T* in, global T* out, global int* counter, int never) {
  if (never) atomic_inc(counter);
  out[AT] = in[AT];
}
