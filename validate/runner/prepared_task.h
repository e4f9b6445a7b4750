#pragma once

#include <map>
#include <string>
#include <vector>

#include "validate/job/job.h"
#include "validate/runner/memory.h"
#include "validate/runner/programs.h"

namespace clmodel {

// A task with its kernels built, its memory filled and its arguments set.
class PreparedTask {
 public:
  using Events = std::vector<Owned<cl_event>>;  // one for each step

  // Notes build time and kernel limits in `result`. What the device cannot run throws TaskError.
  PreparedTask(const Session& session, Programs& programs, MemoryPool& pool, const Task& task,
               Measurement& result);

  // Enqueues one run, without waiting for it.
  Events enqueue();

  struct Memory {
    const Allocation* allocation;
    bool writable = false;
    const DeviceMemory* device = nullptr;
    const DeviceMemory* pristine = nullptr;  // for what is restored between runs
  };
  [[nodiscard]] const std::map<std::string, Memory>& memory() const { return memory_; }

 private:
  void claim_memory(MemoryPool& pool);
  void set_argument(cl_kernel kernel, const Launch& launch, cl_uint index);

  const Session& session_;
  const Candidate& candidate_;
  std::map<std::string, Memory> memory_;
  std::vector<Owned<cl_mem>> sub_buffers_;
  std::vector<Owned<cl_sampler>> samplers_;
  std::vector<Owned<cl_kernel>> kernels_;
  bool has_run_ = false;
};

}  // namespace clmodel
