// A finite-volume step of the shallow-water equations, with Rusanov fluxes, dry cells and bed friction.
// A cell holds its depth, two velocities and the height of the bed.
#define GRAVITY 9.81f
#define DRY 0.1f

// The flux of mass and momenta from a to b, whose y components are normal to the face.
float3 flux(float4 a, float4 b) {
  const float bed = fmax(a.w, b.w);
  const float ha = fmax(a.x + a.w - bed, 0.0f), hb = fmax(b.x + b.w - bed, 0.0f);
  if (ha < DRY && hb < DRY) return 0.0f;
  const float speed = fmax(fabs(a.y) + sqrt(GRAVITY * ha), fabs(b.y) + sqrt(GRAVITY * hb));
  const float3 qa = ha * (float3)(1.0f, a.yz), qb = hb * (float3)(1.0f, b.yz);
  float3 sum = qa * a.y + qb * b.y - speed * (qb - qa);
  sum.y += 0.5f * GRAVITY * (ha * ha + hb * hb);
  return 0.5f * sum;
}

float4 stepped(float4 c, float4 west, float4 east, float4 north, float4 south, float dt) {
  const float3 loss = flux(c, east) - flux(west, c) +
                      (flux(c.xzyw, south.xzyw) - flux(north.xzyw, c.xzyw)).xzy;
  const float3 q = c.x * (float3)(1.0f, c.yz) - dt * loss;
  if (c.x < DRY) return (float4)(fmax(q.x, 0.0f), 0.0f, 0.0f, c.w);
  const float2 velocity = q.yz / fmax(q.x, DRY);
  const float drag = 1.0f + dt * 0.01f * length(velocity) / (c.x * cbrt(c.x));
  return (float4)(q.x, velocity / drag, c.w);
}

#define STEP(at) next[y * W + x] = stepped(at(0, 0), at(-1, 0), at(1, 0), at(0, -1), at(0, 1), dt)
#define CELL(x, y) cells[clamp(y, 0, H - 1) * W + clamp(x, 0, W - 1)]

#define IN_BUFFER(i, j) CELL(x + i, y + j)
kernel void water_global(global const float4* cells, global float4* next, float dt) {
  const int x = get_global_id(0), y = get_global_id(1);
  STEP(IN_BUFFER);
}

#define IN_TILE(i, j) tile[ly + 1 + j][lx + 1 + i]
kernel void water_local(global const float4* cells, global float4* next, float dt) {
  local float4 tile[18][18];
  const int x = get_global_id(0), y = get_global_id(1), lx = get_local_id(0), ly = get_local_id(1);
  IN_TILE(0, 0) = IN_BUFFER(0, 0);
  if (lx == 0) IN_TILE(-1, 0) = IN_BUFFER(-1, 0);
  if (lx == 15) IN_TILE(1, 0) = IN_BUFFER(1, 0);
  if (ly == 0) IN_TILE(0, -1) = IN_BUFFER(0, -1);
  if (ly == 15) IN_TILE(0, 1) = IN_BUFFER(0, 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  STEP(IN_TILE);
}

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

#define IN_IMAGE(i, j) read_imagef(cells, nearest, (int2)(x + i, y + j))
kernel void water_image(read_only image2d_t cells, global float4* next, float dt) {
  const int x = get_global_id(0), y = get_global_id(1);
  STEP(IN_IMAGE);
}

// Each item marches down eight rows, and keeps three of them in private memory.
kernel void water_private(global const float4* cells, global float4* next, float dt) {
  const int x = get_global_id(0), top = 8 * get_global_id(1);
  float4 north = CELL(x, top - 1), centre = CELL(x, top);
  for (int y = top; y < top + 8; ++y) {
    const float4 south = CELL(x, y + 1);
    next[y * W + x] = stepped(centre, CELL(x - 1, y), CELL(x + 1, y), north, south, dt);
    north = centre, centre = south;
  }
}
