// The functions of cl_khr_subgroups, its shuffle extensions and cl_intel_subgroups, written as GPUs do them:
// by exchanging registers. A sub-group is a run of work-items by linear local id.

#define CLMODEL_FUNCTION static inline __attribute__((overloadable, nodebug))

// Replaced by a constant.
uint __attribute__((overloadable, const)) get_max_sub_group_size(void);

CLMODEL_FUNCTION uint clmodel_item(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}
CLMODEL_FUNCTION uint clmodel_items(void) { return get_local_size(0) * get_local_size(1) * get_local_size(2); }
CLMODEL_FUNCTION uint get_sub_group_id(void) { return clmodel_item() / get_max_sub_group_size(); }
CLMODEL_FUNCTION uint get_sub_group_local_id(void) { return clmodel_item() % get_max_sub_group_size(); }
CLMODEL_FUNCTION uint clmodel_leader(void) { return clmodel_item() - get_sub_group_local_id(); }
CLMODEL_FUNCTION uint get_num_sub_groups(void) { return (clmodel_items() - 1) / get_max_sub_group_size() + 1; }
CLMODEL_FUNCTION uint get_enqueued_num_sub_groups(void) { return get_num_sub_groups(); }
CLMODEL_FUNCTION uint get_sub_group_size(void) {
  return min(get_max_sub_group_size(), clmodel_items() - clmodel_leader());
}
CLMODEL_FUNCTION void sub_group_barrier(cl_mem_fence_flags flags) { mem_fence(flags); }
#if __OPENCL_C_VERSION__ >= 200
CLMODEL_FUNCTION void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope) { mem_fence(flags); }
#endif

// clmodel_shuffle gives the value that the work-item with that linear local id has.
#define CLMODEL_SHUFFLES(T)                                                                               \
  T __attribute__((overloadable, const)) clmodel_shuffle(T x, uint item);                                 \
  CLMODEL_FUNCTION T sub_group_shuffle(T x, uint i) { return clmodel_shuffle(x, clmodel_leader() + i); }  \
  CLMODEL_FUNCTION T sub_group_broadcast(T x, uint i) { return sub_group_shuffle(x, i); }                 \
  CLMODEL_FUNCTION T sub_group_shuffle_xor(T x, uint i) { return clmodel_shuffle(x, clmodel_item() ^ i); } \
  CLMODEL_FUNCTION T sub_group_shuffle_up(T x, uint i) { return clmodel_shuffle(x, clmodel_item() - i); } \
  CLMODEL_FUNCTION T sub_group_shuffle_down(T x, uint i) { return clmodel_shuffle(x, clmodel_item() + i); } \
  CLMODEL_FUNCTION T intel_sub_group_shuffle(T x, uint i) { return sub_group_shuffle(x, i); }             \
  CLMODEL_FUNCTION T intel_sub_group_shuffle_xor(T x, uint i) { return sub_group_shuffle_xor(x, i); }     \
  CLMODEL_FUNCTION T intel_sub_group_shuffle_up(T previous, T x, uint i) {                                \
    const uint own = get_sub_group_local_id(), size = get_max_sub_group_size();                           \
    return sub_group_shuffle(own + i < size ? x : previous, (own - i) % size);                            \
  }                                                                                                       \
  CLMODEL_FUNCTION T intel_sub_group_shuffle_down(T x, T next, uint i) {                                  \
    const uint own = get_sub_group_local_id(), size = get_max_sub_group_size();                           \
    return sub_group_shuffle(own >= i ? x : next, (own + i) % size);                                      \
  }

#define CLMODEL_SCANS(T, name, combine, identity)                                    \
  CLMODEL_FUNCTION T sub_group_scan_inclusive_##name(T x) {                          \
    _Pragma("unroll") for (uint i = 1; i < get_max_sub_group_size(); i *= 2) {       \
      const T before = sub_group_shuffle_up(x, i);                                   \
      x = get_sub_group_local_id() >= i ? combine(before, x) : x;                    \
    }                                                                                \
    return x;                                                                        \
  }                                                                                  \
  CLMODEL_FUNCTION T sub_group_scan_exclusive_##name(T x) {                          \
    const T before = sub_group_shuffle_up(sub_group_scan_inclusive_##name(x), 1);    \
    return get_sub_group_local_id() > 0 ? before : identity;                         \
  }                                                                                  \
  CLMODEL_FUNCTION T sub_group_reduce_##name(T x) {                                  \
    return sub_group_shuffle(sub_group_scan_inclusive_##name(x), get_sub_group_size() - 1); \
  }

#define CLMODEL_ADD(a, b) (a + b)
#define CLMODEL_SCALAR(T, least, most) \
  CLMODEL_SHUFFLES(T) CLMODEL_SCANS(T, add, CLMODEL_ADD, 0) CLMODEL_SCANS(T, min, min, most) CLMODEL_SCANS(T, max, max, least)
#define CLMODEL_VECTORS(T) CLMODEL_SHUFFLES(T##2) CLMODEL_SHUFFLES(T##3) CLMODEL_SHUFFLES(T##4) CLMODEL_SHUFFLES(T##8) CLMODEL_SHUFFLES(T##16)

CLMODEL_SCALAR(int, INT_MIN, INT_MAX)
CLMODEL_SCALAR(uint, 0, UINT_MAX)
CLMODEL_SCALAR(long, LONG_MIN, LONG_MAX)
CLMODEL_SCALAR(ulong, 0, ULONG_MAX)
CLMODEL_SCALAR(float, -INFINITY, INFINITY)
#ifdef cl_khr_fp64
CLMODEL_SCALAR(double, -INFINITY, INFINITY)
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
CLMODEL_SCALAR(half, -INFINITY, INFINITY)
#endif
CLMODEL_VECTORS(int)
CLMODEL_VECTORS(uint)
CLMODEL_VECTORS(float)

CLMODEL_FUNCTION int sub_group_any(int holds) { return sub_group_reduce_max(holds != 0); }
CLMODEL_FUNCTION int sub_group_all(int holds) { return sub_group_reduce_min(holds != 0); }

// Component i of a block lies i sub-group sizes on.
CLMODEL_FUNCTION uint intel_sub_group_block_read(global const uint* p) { return p[get_sub_group_local_id()]; }
CLMODEL_FUNCTION void intel_sub_group_block_write(global uint* p, uint x) { p[get_sub_group_local_id()] = x; }
#define CLMODEL_BLOCKS(n, half_n)                                                                 \
  CLMODEL_FUNCTION uint##n intel_sub_group_block_read##n(global const uint* p) {                  \
    return (uint##n)(intel_sub_group_block_read##half_n(p),                                       \
                     intel_sub_group_block_read##half_n(p + n / 2 * get_max_sub_group_size()));   \
  }                                                                                               \
  CLMODEL_FUNCTION void intel_sub_group_block_write##n(global uint* p, uint##n x) {               \
    intel_sub_group_block_write##half_n(p, x.lo);                                                 \
    intel_sub_group_block_write##half_n(p + n / 2 * get_max_sub_group_size(), x.hi);              \
  }
CLMODEL_BLOCKS(2, )
CLMODEL_BLOCKS(4, 2)
CLMODEL_BLOCKS(8, 4)
