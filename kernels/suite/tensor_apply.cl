// A Kronecker sum of one small matrix, applied to the ORDER^3 values of each spectral element and scaled by
// the geometry. A group has one element, and an item one vertical line of its nodes.
#define NODES (ORDER * ORDER * ORDER)
#define NODE(i, j, k) (((k) * ORDER + (j)) * ORDER + (i))
#define PLACE const int i = get_local_id(0), j = get_local_id(1), start = get_group_id(2) * NODES
#define APPLY(d, u)                                                             \
  for (int k = 0; k < ORDER; ++k) {                                             \
    float3 slope = 0.0f;                                                        \
    for (int m = 0; m < ORDER; ++m) {                                           \
      slope.x += d[i * ORDER + m] * u[NODE(m, j, k)];                           \
      slope.y += d[j * ORDER + m] * u[NODE(i, m, k)];                           \
      slope.z += d[k * ORDER + m] * u[NODE(i, j, m)];                           \
    }                                                                           \
    result[start + NODE(i, j, k)] = dot(slope, geometry[get_group_id(2)].xyz);  \
  }

kernel void apply_global(global const float* field, global const float* matrix, global const float4* geometry,
                         global float* result) {
  PLACE;
  global const float* values = field + start;
  APPLY(matrix, values);
}

kernel void apply_local(global const float* field, global const float* matrix, global const float4* geometry,
                        global float* result) {
  local float values[NODES], entries[ORDER * ORDER];
  PLACE;
  entries[j * ORDER + i] = matrix[j * ORDER + i];
  for (int k = 0; k < ORDER; ++k) values[NODE(i, j, k)] = field[start + NODE(i, j, k)];
  barrier(CLK_LOCAL_MEM_FENCE);
  APPLY(entries, values);
}

kernel void apply_constant(global const float* field, constant float* matrix, global const float4* geometry,
                           global float* result) {
  local float values[NODES];
  PLACE;
  for (int k = 0; k < ORDER; ++k) values[NODE(i, j, k)] = field[start + NODE(i, j, k)];
  barrier(CLK_LOCAL_MEM_FENCE);
  APPLY(matrix, values);
}

// The item's line and its two rows of the matrix are private; one plane at a time is local.
kernel void apply_private(global const float* field, global const float* matrix,
                          global const float4* geometry, global float* result) {
  local float plane[ORDER][ORDER];
  float line[ORDER], row_i[ORDER], row_j[ORDER];
  PLACE;
  const float3 scale = geometry[get_group_id(2)].xyz;
  for (int m = 0; m < ORDER; ++m) {
    line[m] = field[start + NODE(i, j, m)];
    row_i[m] = matrix[i * ORDER + m];
    row_j[m] = matrix[j * ORDER + m];
  }
#pragma unroll
  for (int k = 0; k < ORDER; ++k) {
    plane[j][i] = line[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    float3 slope = 0.0f;
    for (int m = 0; m < ORDER; ++m)
      slope += (float3)(row_i[m] * plane[j][m], row_j[m] * plane[m][i], matrix[k * ORDER + m] * line[m]);
    result[start + NODE(i, j, k)] = dot(slope, scale);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}
