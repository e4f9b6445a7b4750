// Keeps each kernel's arguments, and hands its launches to the recorder.
#include <algorithm>
#include <cstring>

#include "validate/layer/watcher.h"

namespace clmodel {
namespace {

void remember_argument(Watcher& w, cl_kernel kernel, cl_uint index, SetArgument argument) {
  std::vector<SetArgument>& arguments = w.arguments[kernel];
  arguments.resize(std::max<std::size_t>(arguments.size(), index + 1));
  arguments[index] = std::move(argument);
}

SetArgument classify(Watcher& w, std::size_t size, const void* value) {
  if (value == nullptr) return {.kind = ParameterKind::Pointer, .local_bytes = size};
  void* handle = nullptr;
  if (size == sizeof handle) std::memcpy(static_cast<void*>(&handle), value, size);
  if (const std::scoped_lock lock(w.memories_mutex); w.memories.contains(static_cast<cl_mem>(handle))) {
    return {.kind = ParameterKind::Pointer, .memory = static_cast<cl_mem>(handle)};
  }
  const auto sampler = w.samplers.find(static_cast<cl_sampler>(handle));
  const bool is_sampler = sampler != w.samplers.end();
  const auto bytes = is_sampler ? std::as_bytes(std::span(&sampler->second, 1))
                                : std::span(static_cast<const std::byte*>(value), size);
  return {is_sampler ? ParameterKind::Sampler : ParameterKind::Value, {bytes.begin(), bytes.end()}};
}

cl_int CL_API_CALL set_argument(cl_kernel kernel, cl_uint index, std::size_t size, const void* value) {
  const cl_int code = driver->clSetKernelArg(kernel, index, size, value);
  if (code == CL_SUCCESS)
    watch([&](Watcher& w) { remember_argument(w, kernel, index, classify(w, size, value)); });
  return code;
}

// An argument without a value, which the workload's writer reports.
cl_int CL_API_CALL set_shared_pointer(cl_kernel kernel, cl_uint index, const void* pointer) {
  const cl_int code = driver->clSetKernelArgSVMPointer(kernel, index, pointer);
  if (code == CL_SUCCESS) watch([&](Watcher& w) { remember_argument(w, kernel, index, {}); });
  return code;
}

cl_kernel CL_API_CALL clone(cl_kernel original, cl_int* error) {
  cl_kernel kernel = driver->clCloneKernel(original, error);
  if (kernel != nullptr) watch([&](Watcher& w) { w.arguments[kernel] = w.arguments[original]; });
  return kernel;
}

Recorder::Entry enter(Watcher& w, cl_command_queue queue, cl_kernel kernel, const Range& range,
                      std::span<const cl_event> waits) {
  const std::string name =
      info<std::array<char, 1024>>(driver->clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME).data();
  if (name.empty() || !w.recorder.wants(name)) return {};
  try {
    const auto known = w.sources.of(info<cl_program>(driver->clGetKernelInfo, kernel, CL_KERNEL_PROGRAM));
    if (!known) {
      throw InputError(
          "the program has it only as a binary; if that comes from a cache, --refuse-binaries may make the "
          "program build it from source");
    }
    // A handle may be that of an earlier kernel, with more arguments, or with memory that is gone.
    std::vector<SetArgument>& arguments = w.arguments[kernel];
    arguments.resize(info<cl_uint>(driver->clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS));
    for (const SetArgument& argument : arguments) {
      const std::scoped_lock lock(w.memories_mutex);
      if (argument.memory != nullptr && !w.memories.contains(argument.memory)) return {};
    }
    LaunchDescription description = describe_launch(arguments, range);
    description.launch.source.kernel = name;
    return w.recorder.enter(std::move(description), *known, queue, waits);
  } catch (const InputError& error) {
    w.recorder.note(name, error.what());
    return {};
  }
}

cl_int CL_API_CALL enqueue(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                           const std::size_t* offset, const std::size_t* global, const std::size_t* local,
                           cl_uint wait_count, const cl_event* waits, cl_event* event) {
  Recorder::Entry entry;
  if (dimensions >= 1 && dimensions <= 3 && global != nullptr && (waits != nullptr) == (wait_count > 0)) {
    Range range{dimensions};
    std::copy_n(global, dimensions, range.global.begin());
    if (offset != nullptr) std::copy_n(offset, dimensions, range.offset.begin());
    if (local != nullptr) std::copy_n(local, dimensions, range.local.emplace(Size3{1, 1, 1}).begin());
    if (volume(range.global) > 0)
      watch([&](Watcher& w) { entry = enter(w, queue, kernel, range, {waits, wait_count}); });
  }
  if (entry.tally == nullptr)
    return driver->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, waits,
                                          event);

  std::vector<cl_event> before = entry.reads;
  before.insert(before.end(), waits, waits + wait_count);
  cl_event own = nullptr;
  const cl_int code =
      driver->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, before.size(),
                                     before.empty() ? nullptr : before.data(), &own);
  for (cl_event read : entry.reads) driver->clReleaseEvent(read);
  if (code != CL_SUCCESS) return code;
  if (event != nullptr) driver->clRetainEvent(*event = own);
  count_launch(entry, own);
  return code;
}

cl_int CL_API_CALL enqueue_task(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count,
                                const cl_event* waits, cl_event* event) {
  constexpr std::size_t one = 1;
  return enqueue(queue, kernel, 1, nullptr, &one, &one, wait_count, waits, event);
}

}  // namespace

void watch_launches(cl_icd_dispatch& table) {
  table.clSetKernelArg = set_argument;
  table.clSetKernelArgSVMPointer = set_shared_pointer;
  table.clCloneKernel = clone;
  table.clEnqueueNDRangeKernel = enqueue;
  table.clEnqueueTask = enqueue_task;
}

}  // namespace clmodel
