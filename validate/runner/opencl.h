#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "validate/job/results.h"

namespace clmodel {

// Ends one task, and only that.
struct TaskError : std::runtime_error {
  TaskError(TaskOutcome outcome, const std::string& reason, std::string log = {})
      : std::runtime_error(reason), outcome(outcome), log(std::move(log)) {}

  TaskOutcome outcome;
  std::string log;
};

// Throws TaskError: a refusal for the codes that name a limit of the device, or else a failure.
void check(cl_int code, const char* doing);

// Calls an OpenCL function whose last parameter receives its error code.
template <class Function, class... Arguments>
auto create(const char* doing, Function function, Arguments... arguments) {
  cl_int code = CL_SUCCESS;
  auto handle = function(arguments..., &code);
  check(code, doing);
  return handle;
}

struct Release {
  void operator()(cl_context handle) const { clReleaseContext(handle); }
  void operator()(cl_command_queue handle) const { clReleaseCommandQueue(handle); }
  void operator()(cl_program handle) const { clReleaseProgram(handle); }
  void operator()(cl_kernel handle) const { clReleaseKernel(handle); }
  void operator()(cl_mem handle) const { clReleaseMemObject(handle); }
  void operator()(cl_sampler handle) const { clReleaseSampler(handle); }
  void operator()(cl_event handle) const { clReleaseEvent(handle); }
};

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Release>;

// The text that one of the clGet...Info functions gives; empty if it gives none.
template <class Function, class... Arguments>
std::string text_info(Function function, Arguments... arguments) {
  std::size_t size = 0;
  if (function(arguments..., 0, nullptr, &size) != CL_SUCCESS) return "";
  std::string text(size, '\0');
  function(arguments..., size, text.data(), nullptr);
  text.erase(text.find_last_not_of(std::string_view("\0 \n", 3)) + 1);
  return text;
}

// Waits for the event, and gives the seconds between two of its profiling counters.
double seconds_of(cl_event event, cl_profiling_info from = CL_PROFILING_COMMAND_START,
                  cl_profiling_info to = CL_PROFILING_COMMAND_END);

// The chosen device, ready for use.
struct Session {
  // `choice` is part of a line of list_devices(). An open choice throws InputError, no device RunnerError.
  explicit Session(const std::string& choice);

  cl_device_id device;
  DeviceInfo info;
  Owned<cl_context> context;
  Owned<cl_command_queue> queue;
};

// A line for each device: its number, its platform and its name.
std::string list_devices();

}  // namespace clmodel
