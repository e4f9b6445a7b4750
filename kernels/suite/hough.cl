// Hough transform for lines: each edge point votes, at every angle, for its distance from the centre.
// Points lie within 1024 of the centre on both axes.
int bin_of(short2 point, float2 direction, int bins) {
  const float distance = fma(point.x, direction.x, point.y * direction.y);
  return convert_int_rte(distance * ((bins - 2) / 2900.0f)) + bins / 2;
}

float2 direction_of(int a, int angles) {
  const float turn = (float)a / angles;
  return (float2)(cospi(turn), sinpi(turn));
}

kernel void hough_clear(global uint* votes) {
  votes[get_global_id(0)] = 0;
}

// One work-item for each point.
kernel void hough_global(global const short2* points, global uint* votes, int n, int angles, int bins) {
  const int i = get_global_id(0);
  if (i >= n) return;
  const short2 point = points[i];
  for (int a = 0; a < angles; ++a)
    atomic_inc(&votes[a * bins + bin_of(point, direction_of(a, angles), bins)]);
}

// One work-group for each angle.
kernel void hough_local(global const short2* points, global uint* votes, int n, int angles, int bins,
                        local uint* row) {
  const int a = get_group_id(0), lane = get_local_id(0), size = get_local_size(0);
  const float2 direction = direction_of(a, angles);
  for (int b = lane; b < bins; b += size) row[b] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = lane; i < n; i += size) atomic_inc(&row[bin_of(points[i], direction, bins)]);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int b = lane; b < bins; b += size) votes[a * bins + b] = row[b];
}
