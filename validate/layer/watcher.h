#pragma once

#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "validate/layer/recorder.h"

namespace clmodel {

// What the layer knows of the program.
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
inline Watcher* watcher = nullptr;  // never destroyed, since the program's threads may outlive static objects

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

// Each puts its calls into the table, and is defined in the file of its name.
void watch_objects(cl_icd_dispatch& table);
void watch_programs(cl_icd_dispatch& table);
void watch_launches(cl_icd_dispatch& table);

}  // namespace clmodel
