// Ways of indexing, looping and staging that the shipped kernels do not use. Each reads a W x H array.
#define ARGS global const int* in, constant int* table, global int* out, int w, int h
#define X ((int)get_global_id(0))
#define Y ((int)get_global_id(1))
#define LX ((int)get_local_id(0))
#define LY ((int)get_local_id(1))
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

kernel void search(ARGS) {
  int n = 0;
  while (table[n] && (in[(Y * w + X + n) % (w * h)] & 1) == (table[n] & 1)) n++;
  if (!table[n]) out[Y * w + X] = 1;
}

kernel void flag(ARGS) {
  int found = 0;
  for (int i = 0; i < w; i++) {
    if (in[Y * w + i] == X) {
      found = 1;
      break;
    }
  }
  out[Y * w + X] = found;
}

kernel void walking_pointer(ARGS) {
  int sum = 0;
  for (global const int *p = in + X, *end = in + w * h; p < end; p += w) sum += *p;
  out[Y * w + X] = sum;
}

kernel void grid_stride(ARGS) {
  for (int i = Y * get_global_size(0) + X; i < w * h; i += get_global_size(0) * get_global_size(1) / 4)
    if (Y < h / 4) out[i] = in[i] + in[w * h - 1 - i];
}

kernel void early_return(ARGS) {
  if (X == 0 || Y == 0 || X == w - 1 || Y == h - 1) return;
  const int i = Y * w + X;
  out[i] = in[i - 1] + 2 * in[i + 1] + 3 * in[i - w] + 4 * in[i + w];
}

kernel void zero_border(ARGS) {
  int sum = 0;
  for (int j = -2; j <= 2; j++)
    for (int i = -2; i <= 2; i++)
      if ((uint)(X + i) < w && (uint)(Y + j) < h) sum += table[j + 2] * in[(Y + j) * w + X + i];
  out[Y * w + X] = sum;
}

kernel void wrapped(ARGS) { out[Y * w + X] = in[(Y + h - 1) % h * w + X] - in[Y * w + ((X + 1) & (w - 1))]; }

kernel void mirrored(ARGS) { out[Y * w + X] = in[abs(Y - 1) * w + abs(X - 2)] - in[(h - 1 - Y) * w + w - 1 - X]; }

kernel void halved(ARGS) { out[Y * w + X] = in[Y / 2 * w + X / 2] + in[(Y >> 1) * w + (X >> 1) + 1]; }

kernel void bytes(ARGS) {
  const uchar3 pixel = vload3(X, (global const uchar*)in + Y * w * 4);
  out[Y * w + X] = pixel.x + 2 * pixel.y + 3 * pixel.z;
}

kernel void vectors(ARGS) {
  const int4 four = ((global const int4*)in)[(Y * w + X) / 4];
  out[Y * w + X] = four.x - four.w + vload2(0, in + Y * w + min(X, w - 2)).y;
}

kernel void triangle(ARGS) {
  int sum = 0;
  for (int i = X; i >= 0; i--) sum += in[Y * w + i] * i;
  out[Y * w + X] = sum;
}

kernel void bisection(ARGS) {
  int low = 0, high = w;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (in[Y * w + middle] < X) low = middle + 1;
    else high = middle;
  }
  out[Y * w + X] = low;
}

kernel void reversed_tile(ARGS) {
  local int tile[8][16];
  tile[7 - LY][15 - LX] = in[Y * w + X];
  SYNC;
  out[Y * w + X] = tile[LY][LX] + tile[0][LX];
}

kernel void flat_copy(ARGS) {
  local int tile[10 * 18];
  for (int i = LY * 16 + LX; i < 10 * 18; i += 128)
    tile[i] = in[clamp(Y - LY + i / 18 - 1, 0, h - 1) * w + clamp(X - LX + i % 18 - 1, 0, w - 1)];
  SYNC;
  out[Y * w + X] = tile[LY * 18 + LX] + 2 * tile[(LY + 2) * 18 + LX + 2];
}

kernel void edges_apart(ARGS) {
  local int tile[8][18];
  tile[LY][LX + 1] = in[Y * w + X];
  if (LX == 0) tile[LY][0] = in[max(Y * w + X - 1, 0)];
  if (LX == 15) tile[LY][17] = in[min(Y * w + X + 1, w * h - 1)];
  SYNC;
  out[Y * w + X] = tile[LY][LX] - tile[LY][LX + 2];
}

kernel void refilled(ARGS) {
  local int tile[8][16];
  int sum = 0;
  for (int start = 0; start < w; start += 16) {
    tile[LY][LX] = in[Y * w + start + LX];
    SYNC;
    for (int i = 0; i < 16; i++) sum += tile[LY][i] ^ X;
    SYNC;
  }
  out[Y * w + X] = sum;
}

kernel void leader_copies(ARGS) {
  local int row[16];
  if (LY == 0) row[LX] = in[Y * w + X];
  SYNC;
  out[Y * w + X] = row[15 - LX] + LY;
}

kernel void two_halves(ARGS) {
  local int both[2][128];
  both[0][LY * 16 + LX] = in[Y * w + X];
  both[1][LY * 16 + LX] = in[(h - 1 - Y) * w + X];
  SYNC;
  out[Y * w + X] = both[0][LX * 8 + LY] - both[1][LX * 8 + LY];
}

kernel void asynchronous(ARGS) {
  local int row[64];
  event_t copied = async_work_group_copy(row, in + (Y - LY) * w, 64, 0);
  wait_group_events(1, &copied);
  out[Y * w + X] = row[(X * 5 + LY) & 63];
}
