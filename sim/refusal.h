#pragma once

#include <string>

#include "model/device/device.h"
#include "model/workload/launch.h"
#include "sim/machine/machine_code.h"

// Why a device cannot run a launch, or nothing if it can.

namespace clmodel {

// What a kernel asks of any device, read once from its code.
struct Requirements {
  bool images = false;
  bool atomics = false;
  bool int64 = false;
  bool fp64 = false;
  bool fp16 = false;
  bool sub_groups = false;
  Bytes local_memory;
  Bytes largest_constant;

  Requirements(const Program& program, const Launch& launch);
};

std::string refusal_of(const Device& device, const Launch& launch, const Requirements& needs,
                       const Size3& group_size);
std::string refusal_of(const Device& device, const MachineCode& code);

}  // namespace clmodel
