// Learns which handles are memory objects and samplers, and turns on profiling in queues.
#include "validate/layer/watcher.h"

namespace clmodel {
namespace {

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

}  // namespace

void watch_objects(cl_icd_dispatch& table) {
  using T = cl_icd_dispatch;
  watch_makers<&T::clCreateBuffer, &T::clCreateBufferWithProperties, &T::clCreateSubBuffer, &T::clCreateImage,
               &T::clCreateImageWithProperties, &T::clCreateImage2D, &T::clCreateImage3D, &T::clCreatePipe,
               &T::clCreateFromGLBuffer, &T::clCreateFromGLTexture, &T::clCreateFromGLTexture2D,
               &T::clCreateSampler, &T::clCreateSamplerWithProperties, &T::clCreateProgramWithIL,
               &T::clCreateProgramWithBuiltInKernels>(table);
  table.clCreateCommandQueue = create_queue;
  table.clCreateCommandQueueWithProperties = create_queue_with;
  table.clGetCommandQueueInfo = queue_info;
}

}  // namespace clmodel
