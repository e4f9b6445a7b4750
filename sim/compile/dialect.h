#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/device/device.h"
#include "model/workload/launch.h"

// What the front end is told, so that it reads a source as a vendor's compiler would.

namespace clmodel {

// Departures from strict OpenCL C. Each is made only after the source has failed to compile without it.
struct Leniency {
  std::set<std::string> ambiguous;  // built-in functions whose arguments are brought to a common type
  bool global_constants = false;    // program-scope constants outside the constant address space
  bool sub_groups = false;          // their functions are defined, in any version of the language
  bool all_extensions = false;      // so that a kernel which the device cannot run is still understood

  bool operator==(const Leniency&) const = default;
};

// For Clang's front end. An unknown build option throws InputError.
std::vector<std::string> front_end_arguments(const KernelSource& source, const CompilerSettings& settings,
                                             const Leniency& leniency);

// The source's files as one text that keeps their names and lines.
std::string front_end_text(const KernelSource& source, const Leniency& leniency);

}  // namespace clmodel
