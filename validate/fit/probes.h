#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/device/device.h"
#include "model/workload/workload.h"
#include "sim/compile/compiler.h"
#include "validate/job/job.h"
#include "validate/job/results.h"

namespace clmodel::fitting {

// The probes that suit a device like this one: each compute unit gets the same work, groups are smaller than
// the device claims to allow, and buffers take a small part of its memory.
std::vector<Row> probe_rows(const Device& like, Compiler& compiler);
inline constexpr JobOptions probe_timing{.seconds = 0.01, .launches = 60};
Job probe_job(const Device& like, Compiler& compiler, const JobOptions& options = probe_timing);
// A single tiny launch, whose results say what the device is.
Job greeting_job(Compiler& compiler);

Candidate candidate_of_probe(const Row& row, Compiler& compiler);

// A probe that ran.
struct Probe {
  Row row;
  Measurement measured;

  // Evaluates an expression over the probe's parameters.
  [[nodiscard]] double value(const std::string& expression) const;
};

// Names some of the probes.
struct Pick {
  std::string workload;
  std::string strategies;  // separated by spaces; empty for all
  std::string condition;   // an expression over the workload's parameters; empty for all cases
};

using Probes = std::vector<const Probe*>;

class ProbeSet {
 public:
  // Results that are not those of the probes throw InputError, which calls them `name`.
  ProbeSet(const Results& results, const std::string& name);

  [[nodiscard]] const DeviceInfo& device() const { return device_; }
  [[nodiscard]] const std::vector<Probe>& all() const { return probes_; }
  // How many results are of launches that this release does not have among its probes.
  [[nodiscard]] std::size_t foreign() const { return foreign_; }
  [[nodiscard]] Probes pick(const Pick& pick) const;

 private:
  DeviceInfo device_;
  std::vector<Probe> probes_;
  std::size_t foreign_ = 0;
};

}  // namespace clmodel::fitting
