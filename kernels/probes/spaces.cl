// Puts `data`, an array of TYPE, in the memory that the IN_ macro names. DATA declares its parameter.

#define X2(statement) statement statement
#define X4(statement) X2(X2(statement))
#define X16(statement) X4(X4(statement))

#if defined(IN_LOCAL)
#define POINTER __local TYPE*
#elif defined(IN_READ_ONLY)
#define POINTER __global const TYPE* restrict
#elif defined(IN_CONSTANT) || defined(IN_TABLE)
#define POINTER __constant TYPE*
#else
#define POINTER __global TYPE*
#endif

#ifdef IN_TABLE
#define COUNT4(n) n, n + 1, n + 2, n + 3
#define COUNT16(n) COUNT4(n), COUNT4(n + 4), COUNT4(n + 8), COUNT4(n + 12)
#define COUNT64(n) COUNT16(n), COUNT16(n + 16), COUNT16(n + 32), COUNT16(n + 48)
#define COUNT256(n) COUNT64(n), COUNT64(n + 64), COUNT64(n + 128), COUNT64(n + 192)
#define COUNT1024(n) COUNT256(n), COUNT256(n + 256), COUNT256(n + 512), COUNT256(n + 768)
#define COUNT4096(n) COUNT1024(n), COUNT1024(n + 1024), COUNT1024(n + 2048), COUNT1024(n + 3072)
#define COUNT8192(n) COUNT4096(n), COUNT4096(n + 4096)
__constant TYPE data[] = {IN_TABLE(0)};
#define DATA
#else
#define DATA POINTER data,
#endif
