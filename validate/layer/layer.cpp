// The entry points of the ICD loader layer, and the OpenCL calls that it watches.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <mutex>

#include "validate/job/record.h"
#include "validate/layer/recorder.h"

namespace clmodel {

const cl_icd_dispatch* driver = nullptr;

namespace {

struct Watcher {
  CaptureSettings settings;
  Sources sources;
  Recorder recorder;
  std::map<cl_kernel, std::vector<SetArgument>> arguments;
  std::map<cl_sampler, std::uint32_t> samplers;
  std::set<cl_command_queue> secretly_profiled;
  std::mutex mutex;

  // Drivers call back under their own locks, so this has a lock that is never held across a driver call.
  std::set<cl_mem> memories;
  std::mutex memories_mutex;
};
Watcher* watcher = nullptr;  // never destroyed, since the program's threads may outlive static objects

// No fault of ours may reach the program.
template <class Action>
void watch(Action action) {
  const std::scoped_lock lock(watcher->mutex);
  try {
    action(*watcher);
  } catch (const std::exception& error) {
    watcher->recorder.note("the layer", error.what());
  }
}

void CL_CALLBACK forget_memory(cl_mem memory, void* /*unused*/) {
  const std::scoped_lock lock(watcher->memories_mutex);
  watcher->memories.erase(memory);
}

void made(cl_mem memory) {
  driver->clSetMemObjectDestructorCallback(memory, forget_memory, nullptr);
  const std::scoped_lock lock(watcher->memories_mutex);
  watcher->memories.insert(memory);
}

void made(cl_sampler sampler) {
  const auto query = [&](cl_sampler_info name) {
    return info<cl_uint>(driver->clGetSamplerInfo, sampler, name);
  };
  watch([&](Watcher& w) {
    w.samplers[sampler] = query(CL_SAMPLER_NORMALIZED_COORDS) |
                          (query(CL_SAMPLER_ADDRESSING_MODE) - CL_ADDRESS_NONE) << 1 |
                          (query(CL_SAMPLER_FILTER_MODE) == CL_FILTER_LINEAR ? 32 : 16);
  });
}

void made(cl_program without_source) {
  watch([&](Watcher& w) { w.sources.loaded(without_source, nullptr); });
}

template <auto Function, class Handle, class... Arguments>
Handle CL_API_CALL make(Arguments... arguments) {
  Handle handle = (driver->*Function)(arguments...);
  if (handle != nullptr) made(handle);
  return handle;
}

template <auto... Functions>
void watch_makers(cl_icd_dispatch& table) {
  ((table.*Functions = make<Functions>), ...);
}

cl_command_queue profiled(cl_command_queue queue, cl_command_queue_properties asked) {
  watch([&](Watcher& w) {
    if ((asked & CL_QUEUE_PROFILING_ENABLE) != 0)
      w.secretly_profiled.erase(queue);
    else
      w.secretly_profiled.insert(queue);
  });
  return queue;
}

cl_command_queue CL_API_CALL create_queue(cl_context context, cl_device_id device,
                                          cl_command_queue_properties asked, cl_int* error) {
  return profiled(driver->clCreateCommandQueue(context, device, asked | CL_QUEUE_PROFILING_ENABLE, error),
                  asked);
}

cl_command_queue CL_API_CALL create_queue_with(cl_context context, cl_device_id device,
                                               const cl_queue_properties* list, cl_int* error) {
  cl_command_queue_properties asked = 0;
  std::vector<cl_queue_properties> properties;
  for (; list != nullptr && list[0] != 0; list += 2) {
    if (list[0] == CL_QUEUE_PROPERTIES)
      asked = list[1];
    else
      properties.insert(properties.end(), list, list + 2);
  }
  properties.insert(properties.end(), {CL_QUEUE_PROPERTIES, asked | CL_QUEUE_PROFILING_ENABLE, 0});
  return profiled(driver->clCreateCommandQueueWithProperties(context, device, properties.data(), error),
                  asked);
}

cl_int CL_API_CALL queue_info(cl_command_queue queue, cl_command_queue_info name, std::size_t size,
                              void* value, std::size_t* needed) {
  const cl_int code = driver->clGetCommandQueueInfo(queue, name, size, value, needed);
  if (code != CL_SUCCESS || name != CL_QUEUE_PROPERTIES || value == nullptr) return code;
  watch([&](Watcher& w) {
    if (w.secretly_profiled.contains(queue))
      *static_cast<cl_command_queue_properties*>(value) &= ~CL_QUEUE_PROFILING_ENABLE;
  });
  return code;
}

cl_program CL_API_CALL from_source(cl_context context, cl_uint count, const char** parts,
                                   const std::size_t* lengths, cl_int* error) {
  cl_program program = driver->clCreateProgramWithSource(context, count, parts, lengths, error);
  if (program == nullptr) return program;
  watch([&](Watcher& w) {
    std::string text;
    for (cl_uint i = 0; i < count; ++i)
      text.append(parts[i],
                  strnlen(parts[i], lengths != nullptr && lengths[i] != 0 ? lengths[i] : SIZE_MAX / 2));
    w.sources.created(program, std::move(text));
  });
  return program;
}

cl_program CL_API_CALL from_binary(cl_context context, cl_uint count, const cl_device_id* devices,
                                   const std::size_t* lengths, const unsigned char** binaries,
                                   cl_int* statuses, cl_int* error) {
  cl_program program =
      driver->clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, error);
  if (program == nullptr) return program;
  bool refused = false;
  watch([&](Watcher& w) {
    const auto known = w.sources.of_binary(std::as_bytes(std::span(binaries[0], lengths[0])));
    w.sources.loaded(program, known);
    refused = !known && w.settings.refuse_binaries;
  });
  if (!refused) return program;
  driver->clReleaseProgram(program);
  if (statuses != nullptr) std::fill_n(statuses, count, CL_INVALID_BINARY);
  if (error != nullptr) *error = CL_INVALID_BINARY;
  return nullptr;
}

// This comes before the driver's work, whose callback may already launch kernels.
template <auto Function, class... Rest>
cl_int CL_API_CALL build(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                         Rest... rest) {
  watch([&](Watcher& w) { w.sources.built(program, options); });
  return (driver->*Function)(program, count, devices, options, rest...);
}

cl_program CL_API_CALL link(cl_context context, cl_uint count, const cl_device_id* devices,
                            const char* options, cl_uint part_count, const cl_program* parts,
                            void(CL_CALLBACK* notify)(cl_program, void*), void* data, cl_int* error) {
  cl_program program =
      driver->clLinkProgram(context, count, devices, options, part_count, parts, notify, data, error);
  if (program != nullptr) watch([&](Watcher& w) { w.sources.linked(program, {parts, part_count}); });
  return program;
}

cl_int CL_API_CALL program_info(cl_program program, cl_program_info name, std::size_t size, void* value,
                                std::size_t* needed) {
  const cl_int code = driver->clGetProgramInfo(program, name, size, value, needed);
  if (code != CL_SUCCESS || name != CL_PROGRAM_BINARIES || value == nullptr) return code;
  std::vector<std::size_t> sizes(info<cl_uint>(driver->clGetProgramInfo, program, CL_PROGRAM_NUM_DEVICES));
  driver->clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizes.size() * sizeof(std::size_t), sizes.data(),
                           nullptr);
  watch([&](Watcher& w) {
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      if (const std::byte* binary = static_cast<std::byte**>(value)[i])
        w.sources.remember_binary(program, {binary, sizes[i]});
    }
  });
  return code;
}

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

void watch_calls(cl_icd_dispatch& table) {
  using T = cl_icd_dispatch;
  watch_makers<&T::clCreateBuffer, &T::clCreateBufferWithProperties, &T::clCreateSubBuffer, &T::clCreateImage,
               &T::clCreateImageWithProperties, &T::clCreateImage2D, &T::clCreateImage3D, &T::clCreatePipe,
               &T::clCreateFromGLBuffer, &T::clCreateFromGLTexture, &T::clCreateFromGLTexture2D,
               &T::clCreateSampler, &T::clCreateSamplerWithProperties, &T::clCreateProgramWithIL,
               &T::clCreateProgramWithBuiltInKernels>(table);
  table.clCreateCommandQueue = create_queue;
  table.clCreateCommandQueueWithProperties = create_queue_with;
  table.clGetCommandQueueInfo = queue_info;
  table.clCreateProgramWithSource = from_source;
  table.clCreateProgramWithBinary = from_binary;
  table.clBuildProgram = build<&T::clBuildProgram>;
  table.clCompileProgram = build<&T::clCompileProgram>;
  table.clLinkProgram = link;
  table.clGetProgramInfo = program_info;
  table.clSetKernelArg = set_argument;
  table.clSetKernelArgSVMPointer = set_shared_pointer;
  table.clCloneKernel = clone;
  table.clEnqueueNDRangeKernel = enqueue;
  table.clEnqueueTask = enqueue_task;
}

bool start_watching() {
  const char* variable = std::getenv(spool_variable);
  if (variable == nullptr) return false;
  const std::filesystem::path spool = variable;
  std::string line;
  std::getline(std::ifstream(spool / "settings"), line);
  const auto record = Record::parse(line);
  if (!record) return false;
  CaptureSettings settings;
  settings_fields(settings, record->reader());
  watcher = new Watcher{settings, Sources(settings.source_folder), Recorder(spool, settings)};
  return std::ofstream(spool / "loaded").good();
}

}  // namespace
}  // namespace clmodel

extern "C" [[gnu::visibility("default")]] cl_int CL_API_CALL clGetLayerInfo(cl_layer_info name, size_t size,
                                                                            void* value, size_t* needed) {
  constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (name != CL_LAYER_API_VERSION || (value != nullptr && size < sizeof version)) return CL_INVALID_VALUE;
  if (value != nullptr) std::memcpy(value, &version, sizeof version);
  if (needed != nullptr) *needed = sizeof version;
  return CL_SUCCESS;
}

// The loader takes the entries that stay null from the next layer.
extern "C" [[gnu::visibility("default")]] cl_int CL_API_CALL clInitLayer(cl_uint entries,
                                                                         const cl_icd_dispatch* target,
                                                                         cl_uint* own_entries,
                                                                         const cl_icd_dispatch** own) {
  static cl_icd_dispatch table{};
  if (clmodel::driver != nullptr || !clmodel::start_watching()) return CL_INVALID_OPERATION;
  clmodel::driver = target;
  clmodel::watch_calls(table);
  *own_entries = std::min<cl_uint>(entries, sizeof table / sizeof(void*));
  *own = &table;
  return CL_SUCCESS;
}
