// Gravitational acceleration of each body by all others. A body is its position and, in w, its mass.
float3 pull(float4 self, float4 other, float softening) {
  const float3 d = other.xyz - self.xyz;
  const float inverse = rsqrt(dot(d, d) + softening);
  return d * (other.w * inverse * inverse * inverse);
}

kernel void nbody_global(global const float4* bodies, global float4* accelerations, int n, float softening) {
  const int i = get_global_id(0);
  const float4 self = bodies[i];
  float3 sum = 0.0f;
  for (int j = 0; j < n; ++j) sum += pull(self, bodies[j], softening);
  accelerations[i] = (float4)(sum, 0.0f);
}

kernel void nbody_local(global const float4* bodies, global float4* accelerations, int n, float softening,
                        local float4* tile) {
  const int i = get_global_id(0), lane = get_local_id(0), size = get_local_size(0);
  const float4 self = bodies[i];
  float3 sum = 0.0f;
  for (int first = 0; first < n; first += size) {
    tile[lane] = bodies[first + lane];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = 0; j < size; ++j) sum += pull(self, tile[j], softening);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  accelerations[i] = (float4)(sum, 0.0f);
}
