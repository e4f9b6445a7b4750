#include "validate/runner/prepared_task.h"

#include <algorithm>
#include <cstring>

#include "model/workload/transfers.h"
#include "validate/job/limits.h"

namespace clmodel {
namespace {

void refuse_for(const std::string& reason) {
  if (!reason.empty()) throw TaskError(TaskOutcome::Refused, reason);
}

KernelInfo describe(cl_kernel kernel, cl_device_id device) {
  const auto query = [&]<class T>(cl_kernel_work_group_info name, T value) -> std::uint64_t {
    clGetKernelWorkGroupInfo(kernel, device, name, sizeof value, &value, nullptr);
    return value;
  };
  return {query(CL_KERNEL_WORK_GROUP_SIZE, std::size_t{}),
          query(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, std::size_t{}),
          {query(CL_KERNEL_LOCAL_MEM_SIZE, cl_ulong{})},
          {query(CL_KERNEL_PRIVATE_MEM_SIZE, cl_ulong{})}};
}

cl_sampler create_sampler(cl_context context, const std::vector<std::byte>& value) {
  const auto bits = std::to_integer<unsigned>(value.at(0));
  return create("making a sampler", clCreateSampler, context, bits & 1, CL_ADDRESS_NONE + (bits >> 1 & 7),
                (bits & 32) != 0 ? CL_FILTER_LINEAR : CL_FILTER_NEAREST);
}

std::array<std::size_t, 3> narrowed(const Size3& size) {
  if (*std::max_element(size.begin(), size.end()) > SIZE_MAX)
    refuse_for("the range is too large for 32 bits");
  return {static_cast<std::size_t>(size[0]), static_cast<std::size_t>(size[1]),
          static_cast<std::size_t>(size[2])};
}

}  // namespace

PreparedTask::PreparedTask(const Session& session, Programs& programs, MemoryPool& pool, const Task& task,
                           Measurement& result)
    : session_(session), candidate_(task.candidate) {
  refuse_for(find_lack(session.info, task));
  for (const Launch& launch : candidate_.steps) {
    kernels_.emplace_back(create("finding the kernel", clCreateKernel,
                                 programs.build(launch.source, result.build), launch.source.kernel.c_str()));
  }
  claim_memory(pool);
  for (std::size_t i = 0; i < kernels_.size(); ++i) {
    const Launch& launch = candidate_.steps[i];
    for (cl_uint index = 0; index < launch.arguments.size(); ++index)
      set_argument(kernels_[i].get(), launch, index);
    refuse_for(
        find_lack(session.info, result.steps.emplace_back(describe(kernels_[i].get(), session.device))));
  }
}

void PreparedTask::claim_memory(MemoryPool& pool) {
  std::uint64_t bytes = 0;
  for (const Launch& launch : candidate_.steps) {
    for (std::size_t i = 0; i < launch.allocations.size(); ++i) {
      const Allocation& allocation = launch.allocations[i];
      if (allocation.contents.count == 0) continue;
      const auto [place, is_new] = memory_.try_emplace(allocation.name, Memory{&allocation});
      place->second.writable |= may_write(launch, i);
      if (is_new) bytes += allocation.contents.bytes() * (allocation.restore ? 2 : 1);
    }
  }
  pool.begin_task(bytes);
  for (auto& [name, memory] : memory_) {
    memory.device = &pool.claim(*memory.allocation, memory.writable);
    if (memory.allocation->restore) memory.pristine = &pool.claim(*memory.allocation, false);
  }
}

void PreparedTask::set_argument(cl_kernel kernel, const Launch& launch, cl_uint index) {
  const Parameter& parameter = launch.signature.parameters[index];
  const Argument& argument = launch.arguments[index];
  const auto set = [&](std::size_t size, const void* value) {
    check(clSetKernelArg(kernel, index, size, value), ("setting " + parameter.name).c_str());
  };
  if (parameter.kind == ParameterKind::Value) return set(argument.value.size(), argument.value.data());
  if (parameter.kind == ParameterKind::Sampler) {
    cl_sampler sampler = samplers_.emplace_back(create_sampler(session_.context.get(), argument.value)).get();
    return set(sizeof(cl_sampler), static_cast<const void*>(&sampler));
  }
  if (!takes_allocation(parameter)) return set(argument.bytes, nullptr);

  const Allocation& allocation = launch.allocations[argument.allocation];
  cl_mem handle = allocation.contents.count == 0 ? nullptr : memory_.at(allocation.name).device->handle();
  if (!allocation.image && argument.bytes < allocation.contents.bytes()) {
    const cl_buffer_region region{static_cast<std::size_t>(argument.offset),
                                  static_cast<std::size_t>(argument.bytes)};
    handle = create("making a sub-buffer", clCreateSubBuffer, handle, CL_MEM_READ_WRITE,
                    CL_BUFFER_CREATE_TYPE_REGION, &region);
    sub_buffers_.emplace_back(handle);
  }
  set(sizeof(cl_mem), static_cast<const void*>(&handle));
}

PreparedTask::Events PreparedTask::enqueue() {
  for (const auto& [name, memory] : memory_) {
    if (has_run_ && memory.pristine != nullptr) memory.device->copy_from(*memory.pristine);
  }
  has_run_ = true;
  Events events;
  for (std::size_t i = 0; i < kernels_.size(); ++i) {
    const Range& range = candidate_.steps[i].range;
    cl_event event = nullptr;
    const cl_int code = clEnqueueNDRangeKernel(
        session_.queue.get(), kernels_[i].get(), range.dimensions,
        range.offset == Size3{} ? nullptr : narrowed(range.offset).data(), narrowed(range.global).data(),
        range.local ? narrowed(*range.local).data() : nullptr, 0, nullptr, &event);
    // A kernel's own limit can be below the device's, yet some drivers launch groups beyond it.
    if (code == CL_OUT_OF_RESOURCES && range.local &&
        volume(*range.local) > describe(kernels_[i].get(), session_.device).max_group_size) {
      refuse_for("the kernel needs too many registers for this group size");
    }
    check(code, "launching");
    events.emplace_back(event);
  }
  return events;
}

}  // namespace clmodel
