// Built-ins that touch memory. Every result is independent of the order in which work-items run.
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

// Copies through every address space, from and to addresses that are aligned to the element only.
#define MOVE(T, N)                                                       \
  {                                                                      \
    T mine[N + 1];                                                       \
    local T* ours = (local T*)scratch + 1;                               \
    vstore##N(vload##N(id, (global const T*)in + 1), 0, mine + 1);       \
    vstore##N(vload##N(0, mine + 1), lid, ours);                         \
    barrier(CLK_LOCAL_MEM_FENCE);                                        \
    T##N both = vload##N(GROUP - 1 - lid, ours) + vload##N(lid, (constant T*)table + 1); \
    vstore##N(both, id, (global T*)out + 1);                             \
    barrier(CLK_LOCAL_MEM_FENCE);                                        \
    out += 16 * ITEMS + 1;                                               \
  }

kernel void vectors(global const ulong* in, constant ulong* table, global ulong* out) {
  local ulong scratch[16 * GROUP + 1];
  const int id = get_global_id(0), lid = get_local_id(0);
  MOVE(uchar, 2) MOVE(uchar, 3) MOVE(uchar, 16) MOVE(ushort, 3) MOVE(ushort, 8) MOVE(uint, 3) MOVE(uint, 4)
  MOVE(ulong, 2) MOVE(ulong, 16)
}

#define HALVES(N, ROUND)                                                               \
  vstore_half##N##ROUND(vload_half##N(id, (global const half*)halves + 1) * 0.3f, id, (global half*)out + 1); \
  out += 4 * ITEMS + 4;                                                                \
  vstorea_half##N##ROUND(vloada_half##N(id, (global const half*)halves) * -0.3f, id, (global half*)out); \
  out += 4 * ITEMS;

kernel void half_storage(global const ushort* halves, global ulong* out) {
  const int id = get_global_id(0);
  vstore_half(vload_half(id, (global const half*)halves) * 0.3f, id, (global half*)out);
  out += ITEMS;
  HALVES(2, _rtz) HALVES(3, _rtp) HALVES(4, _rtn) HALVES(8, _rte) HALVES(16, )
}

// Eleven cells take one operation each. The values that they held before are added up where that sum is fixed.
#define UPDATE(prefix, T, cells, value)                       \
  prefix##add(cells + 0, (T)value);                           \
  prefix##sub(cells + 1, (T)value);                           \
  prefix##min(cells + 2, (T)value);                           \
  prefix##max(cells + 3, (T)value);                           \
  prefix##and(cells + 4, (T)(value | value >> 1 | value >> 2 | value >> 3 | value >> 4)); \
  prefix##or(cells + 5, (T)(value & value >> 1 & value >> 2 & value >> 3 & value >> 4)); \
  prefix##xor(cells + 6, (T)value);                           \
  prefix##add(cells + 7, prefix##inc(cells + 8) + prefix##dec(cells + 9)); \
  prefix##add(cells + 7, prefix##xchg(cells + 10, (T)7));     \
  for (T old = 0, seen; (seen = prefix##cmpxchg(cells + 11, old, old + (T)(value & 255))) != old;) old = seen;

#define ATOMICS(prefix, T)                                                       \
  {                                                                              \
    local T* cells = (local T*)scratch;                                          \
    global T* all = (global T*)out;                                              \
    if (lid < 12) cells[lid] = lid == 4 ? -1 : 0;                                \
    barrier(CLK_LOCAL_MEM_FENCE);                                                \
    UPDATE(prefix, T, cells, value)                                              \
    UPDATE(prefix, T, all, value)                                                \
    barrier(CLK_LOCAL_MEM_FENCE);                                                \
    if (lid < 12) all[12 + 12 * get_group_id(0) + lid] = cells[lid];             \
    barrier(CLK_LOCAL_MEM_FENCE);                                                \
    out += ITEMS;                                                                \
  }

kernel void atomics(global const ulong* in, global ulong* out) {
  local ulong scratch[12];
  const int lid = get_local_id(0);
  const ulong value = in[get_global_id(0)];
  ATOMICS(atomic_, int) ATOMICS(atomic_, uint) ATOMICS(atom_, int) ATOMICS(atom_, long) ATOMICS(atom_, ulong)
  global float* mine = (global float*)(out + get_global_id(0));
  mine[0] = lid;
  mine[1] = atomic_xchg(mine, 0.5f);
}

// 150 elements, so that work-items copy unequal shares.
#define COPY(T)                                                                          \
  {                                                                                      \
    local T* tile = (local T*)scratch;                                                   \
    global const T* from = (global const T*)in + get_group_id(0);                        \
    global T* to = (global T*)(out + 1024 * get_group_id(0));                            \
    prefetch(from, 150);                                                                 \
    event_t events[2];                                                                   \
    events[0] = async_work_group_copy(tile, from, 100, 0);                               \
    events[0] = async_work_group_strided_copy(tile + 100, from, 50, 3, events[0]);       \
    wait_group_events(1, events);                                                        \
    events[0] = async_work_group_copy(to, tile, 150, 0);                                 \
    events[1] = async_work_group_strided_copy(to + 150, tile + 90, 20, 2, 0);            \
    wait_group_events(2, events);                                                        \
    barrier(CLK_LOCAL_MEM_FENCE);                                                        \
    out += 1024 * get_num_groups(0);                                                     \
  }

kernel void copies(global const ulong* in, global ulong* out) {
  local ulong4 scratch[150];
  COPY(char) COPY(ushort3) COPY(float) COPY(int4) COPY(ulong4)
}

kernel void work_items(global ulong* out) {
  out += 32 * ((get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0));
  for (uint d = 0; d < get_work_dim(); ++d) {
    vstore8((ulong8)(get_global_id(d), get_local_id(d), get_group_id(d), get_global_size(d), get_local_size(d),
                     get_num_groups(d), get_global_offset(d), get_work_dim()), d, out);
    mem_fence(CLK_GLOBAL_MEM_FENCE);
  }
}
