// An OpenCL program for the capture tests. Its argument picks what it does; it prints what it computes.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <cstdio>
#include <fstream>
#include <iterator>
#include <numeric>
#include <string>
#include <thread>
#include <vector>

namespace {

const char* source = R"(
  #include "factor.h"
  typedef struct { char shift; float2 scale; } Pose;
  kernel void add(global int* data, int amount) { data[get_global_id(0)] += amount * FACTOR; }
  kernel void mix_all(global const int* part, global int* out, global const int* again, global int* none,
                      local int* tile, Pose pose, read_only image2d_t picture, sampler_t sampler) {
    const int i = get_global_id(0);
    tile[get_local_id(0)] = part[i] + again[i] + pose.shift;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = tile[1] * pose.scale.y + read_imageui(picture, sampler, (int2)(i, 1)).z + OFFSET;
  })";

cl_device_id device;
cl_context context;

cl_program build(cl_program program) {
  clBuildProgram(program, 1, &device, "-D OFFSET=3 -I include", nullptr, nullptr);
  return program;
}

// As programs with a cache do: a binary if the driver takes it, or else the source.
cl_program cached_program() {
  std::ifstream file("program.bin", std::ios::binary);
  std::vector<unsigned char> binary(std::istreambuf_iterator<char>(file), {});
  std::size_t size = binary.size();
  const unsigned char* bytes = binary.data();
  if (cl_program program =
          size > 0 ? clCreateProgramWithBinary(context, 1, &device, &size, &bytes, nullptr, nullptr)
                   : nullptr)
    return build(program);
  cl_program program = build(clCreateProgramWithSource(context, 1, &source, nullptr, nullptr));
  clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr);
  binary.resize(size);
  bytes = binary.data();
  clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof bytes, static_cast<void*>(&bytes), nullptr);
  std::ofstream("program.bin", std::ios::binary)
      .write(reinterpret_cast<const char*>(bytes), std::ssize(binary));
  return program;
}

template <class T>
void set(cl_kernel kernel, cl_uint index, T value) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): a handle is a pointer
  clSetKernelArg(kernel, index, sizeof(T), static_cast<const void*>(&value));
}

cl_mem counting_buffer(cl_mem_flags flags = 0) {
  std::vector<int> values(4096);
  std::iota(values.begin(), values.end(), 0);
  return clCreateBuffer(context, CL_MEM_COPY_HOST_PTR | flags, values.size() * 4, values.data(), nullptr);
}

long sum_of(cl_command_queue queue, cl_mem buffer) {
  std::vector<int> values(4096);
  clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, values.size() * 4, values.data(), 0, nullptr, nullptr);
  return std::accumulate(values.begin(), values.end(), 0L);
}

// The first launch waits for an event that is set only after it is enqueued.
long repeat(cl_program program, int calls, bool counting) {
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
  cl_kernel kernel = clCreateKernel(program, "add", nullptr);
  cl_mem data = counting_buffer();
  cl_event gate = clCreateUserEvent(context, nullptr);
  set(kernel, 0, data);
  const std::size_t items = 64;
  for (int i = 0; i < calls; ++i) {
    set(kernel, 1, counting ? i : 1);
    clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &items, &items, 1, &gate, nullptr);
    if (i == 0) clSetUserEventStatus(gate, CL_COMPLETE);
  }
  cl_command_queue_properties properties = 0;
  clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, nullptr);
  return sum_of(queue, data) + static_cast<long>(properties);
}

long mix_all(cl_program program) {
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
  cl_kernel kernel = clCreateKernel(program, "mix_all", nullptr);
  cl_mem whole = counting_buffer(CL_MEM_HOST_NO_ACCESS);
  cl_mem out = counting_buffer();
  const cl_buffer_region regions[] = {{2048, 1024}, {1024, 512}};
  set(kernel, 0, clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &regions[0], nullptr));
  set(kernel, 1, out);
  set(kernel, 2, clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &regions[1], nullptr));
  set(kernel, 3, cl_mem{});
  clSetKernelArg(kernel, 4, 32, nullptr);
  struct Pose {
    cl_char shift[8];
    cl_float2 scale;
  };
  set(kernel, 5, Pose{{-7}, {{0.1F, 2.5F}}});
  std::vector<unsigned char> texels(10 * 3 * 4);
  std::iota(texels.begin(), texels.end(), 0);
  const cl_image_format format{CL_RGBA, CL_UNSIGNED_INT8};
  const cl_image_desc shape{CL_MEM_OBJECT_IMAGE2D, 10, 3};
  set(kernel, 6, clCreateImage(context, CL_MEM_COPY_HOST_PTR, &format, &shape, texels.data(), nullptr));
  set(kernel, 7, clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, nullptr));
  const std::size_t offset = 4;
  const std::size_t global = 16;
  const std::size_t local = 8;
  clEnqueueNDRangeKernel(queue, kernel, 1, &offset, &global, &local, 0, nullptr, nullptr);
  return sum_of(queue, out);
}

}  // namespace

int main(int argc, char** argv) {
  const std::string mode = argc > 1 ? argv[1] : "";
  cl_platform_id platform = nullptr;
  clGetPlatformIDs(1, &platform, nullptr);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
  context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  cl_program program = mode == "cached"
                           ? cached_program()
                           : build(clCreateProgramWithSource(context, 1, &source, nullptr, nullptr));

  std::vector<long> sums(mode == "threads" ? 8 : 1);
  {
    std::vector<std::jthread> threads;
    threads.reserve(sums.size());
    for (long& sum : sums)
      threads.emplace_back(
          [&] { sum = mode == "mix" ? mix_all(program) : repeat(program, 100, mode == "counter"); });
  }
  std::printf("%ld\n", std::accumulate(sums.begin(), sums.end(), 0L));
}
