#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/units.h"
#include "validate/job/job.h"

namespace clmodel {

// What the driver reports, by OpenCL's names, as in `CL_DEVICE_LOCAL_MEM_SIZE`. Numbers, enumerations and
// booleans are decimal; lists are separated by spaces.
struct DeviceInfo {
  std::map<std::string, std::string> values;

  [[nodiscard]] std::string text(const std::string& name) const;      // empty if it was not reported
  [[nodiscard]] std::uint64_t number(const std::string& name) const;  // 0 if it was not reported
  [[nodiscard]] bool has_extension(std::string_view extension) const;
  [[nodiscard]] std::string identity() const;  // platform, device and driver version
};

struct KernelInfo {
  std::uint64_t max_group_size = 0;
  std::uint64_t group_size_multiple = 0;
  Bytes local_memory;
  Bytes private_memory;
  Seconds time;  // this step's median
};

enum class TaskOutcome : std::uint8_t {
  Ok,
  Refused,    // the device lacks something that the launch needs
  Disagrees,  // its outputs differ from an earlier strategy's
  Failed      // the build failed, or the driver gave an error, crashed or hung
};

struct Measurement {
  std::uint64_t key = 0;  // of its task
  std::string workload;
  std::string params;
  std::string strategy;
  TaskOutcome outcome = TaskOutcome::Ok;
  std::string reason;  // one line, unless the outcome is Ok
  std::string log;     // what the driver printed about a failure

  Seconds time;  // median of END - START; for a pipeline, of the sum over its steps
  Seconds fastest;
  double spread = 0;  // interquartile range over the median
  unsigned launches = 0;
  Seconds queue_delay;  // START - QUEUED of a launch on an idle queue
  Seconds upload;       // these two with JobOptions::transfers; an image's tiling is part of them
  Seconds download;
  Seconds tiling;  // copying the transferred images from or to linear buffers on the device
  Seconds build;   // wall time; 0 for a program that was built before
  std::vector<KernelInfo> steps;
  std::map<std::string, std::vector<std::byte>> outputs;  // by allocation, with JobOptions::outputs

  [[nodiscard]] bool ok() const { return outcome == TaskOutcome::Ok; }
  [[nodiscard]] std::string status() const { return ok() ? "ok" : reason; }
};

// What clmodel-run writes: a line for the device, then a line for each task.
struct Results {
  DeviceInfo device;
  std::size_t tasks = 0;  // in the job; more than there are measurements if the run was cut short
  std::vector<Measurement> measurements;

  // Null if the task has no result.
  [[nodiscard]] const Measurement* find(std::uint64_t key) const;
  void append(Measurement measurement);
  // Takes in one line, and says whether it was a result. Each line carries a checksum, so that those which
  // a transport adds or cuts short are passed over. A later result for a task replaces an earlier one.
  bool add_line(std::string_view line);

 private:
  std::map<std::uint64_t, std::size_t> index_;
};

// A result with the names and the key of the task, and nothing else.
Measurement unmeasured(const Task& task);

// Marks the tasks that have results, so that a run on the same device passes over them.
void resume(Job& job, const Results& earlier);

std::string device_line(const DeviceInfo& device, std::size_t tasks);
std::string result_line(const Measurement& measurement);
// A stream that holds no results throws InputError, which calls it `name`.
Results read_results(std::istream& in, const std::string& name);

}  // namespace clmodel
