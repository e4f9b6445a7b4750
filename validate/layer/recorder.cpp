#include "validate/layer/recorder.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstring>
#include <fstream>

#include "validate/job/job.h"

namespace clmodel {
namespace {

// A loop counter among the arguments would otherwise make every iteration a launch of its own.
constexpr std::size_t most_scalar_variants = 16;
// Once the total is used up, this much of each buffer is still kept.
constexpr std::uint64_t least_bytes = 4096;

// The mapping lasts as long as the process. Space is reserved first, so that a full disk is an error here
// and not a signal in the program.
void* map_file(const std::string& path, std::size_t bytes) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  const int error = file < 0 ? errno : posix_fallocate(file, 0, static_cast<off_t>(bytes));
  void* mapping = error == 0 ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0) : MAP_FAILED;
  if (file >= 0) close(file);
  if (mapping == MAP_FAILED)
    throw InputError(std::string("cannot write it down: ") + std::strerror(error != 0 ? error : ENOMEM));
  return mapping;
}

std::uint64_t key_of(Launch launch, std::uint64_t source, bool with_values) {
  launch.source.options = {std::to_string(source)};
  for (Argument& argument : launch.arguments) {
    if (!with_values) argument.value.clear();
  }
  std::vector<Task> tasks{{{.steps = {std::move(launch)}}}};
  assign_keys(tasks);
  return tasks[0].key;
}

// The leading part of an allocation that fits in `room`: whole rows of an image, and at least one.
std::array<std::size_t, 3> leading_part(const Allocation& allocation, std::uint64_t room) {
  if (!allocation.image) return {static_cast<std::size_t>(std::min(allocation.contents.bytes(), room)), 1, 1};
  const auto [width, height, depth] = allocation.image->size;
  const std::uint64_t rows = std::max<std::uint64_t>(1, room / allocation.image->texel_bytes() / width);
  return {width, static_cast<std::size_t>(std::min<std::uint64_t>(rows, height)),
          static_cast<std::size_t>(std::clamp<std::uint64_t>(rows / height, 1, depth))};
}

// Memory that the program has barred the host from reading goes through a buffer of our own.
cl_event enqueue_read(cl_command_queue queue, LaunchDescription::Region region, const std::size_t* image_part,
                      std::span<std::byte> to, std::span<const cl_event> waits) {
  constexpr std::size_t origin[3]{};
  const cl_event* list = waits.empty() ? nullptr : waits.data();
  cl_event read = nullptr;
  if ((info<cl_mem_flags>(driver->clGetMemObjectInfo, region.memory, CL_MEM_FLAGS) &
       (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY)) == 0) {
    if (image_part != nullptr) {
      driver->clEnqueueReadImage(queue, region.memory, CL_FALSE, origin, image_part, 0, 0, to.data(),
                                 waits.size(), list, &read);
    } else {
      driver->clEnqueueReadBuffer(queue, region.memory, CL_FALSE, region.offset, to.size(), to.data(),
                                  waits.size(), list, &read);
    }
    return read;
  }
  cl_context context = info<cl_context>(driver->clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
  cl_mem copy = driver->clCreateBuffer(context, CL_MEM_READ_WRITE, to.size(), nullptr, nullptr);
  if (copy == nullptr) return nullptr;
  cl_event copied = nullptr;
  if (image_part != nullptr) {
    driver->clEnqueueCopyImageToBuffer(queue, region.memory, copy, origin, image_part, 0, waits.size(), list,
                                       &copied);
  } else {
    driver->clEnqueueCopyBuffer(queue, region.memory, copy, region.offset, 0, to.size(), waits.size(), list,
                                &copied);
  }
  if (copied != nullptr) {
    read = enqueue_read(queue, {copy, 0}, nullptr, to, {&copied, 1});
    driver->clReleaseEvent(copied);
  }
  driver->clReleaseMemObject(copy);
  return read;
}

void CL_CALLBACK add_time(cl_event event, cl_int status, void* place) {
  const auto start = info<cl_ulong>(driver->clGetEventProfilingInfo, event, CL_PROFILING_COMMAND_START);
  const auto end = info<cl_ulong>(driver->clGetEventProfilingInfo, event, CL_PROFILING_COMMAND_END);
  if (status == CL_COMPLETE && end > start) {
    Tally& tally = *static_cast<Tally*>(place);
    const std::uint64_t slot = std::atomic_ref(tally.timed).fetch_add(1) % tally.seconds.size();
    std::atomic_ref(tally.seconds[slot]).store(static_cast<double>(end - start) / 1e9);
  }
  driver->clReleaseEvent(event);
}

}  // namespace

bool Recorder::wants(const std::string& kernel) const {
  const auto matches = [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), kernel.c_str(), 0) == 0;
  };
  return settings_.kernels.empty() ||
         std::any_of(settings_.kernels.begin(), settings_.kernels.end(), matches);
}

void Recorder::note(const std::string& kernel, const std::string& why_left_out) {
  const std::string line = kernel + ": " + why_left_out + '\n';
  if (notes_.insert(line).second) std::ofstream(spool_ / "notes", std::ios::app) << line;
}

Recorder::Entry Recorder::enter(LaunchDescription description, const Sources::Known& known,
                                cl_command_queue queue, std::span<const cl_event> waits) {
  Launch& launch = description.launch;
  const std::uint64_t key = key_of(launch, known.hash, true);
  if (const auto found = tallies_.find(key); found != tallies_.end()) return {found->second};
  const std::uint64_t shape = key_of(launch, known.hash, false);
  if (const auto found = by_shape_.find(shape);
      found != by_shape_.end() && found->second.size() == most_scalar_variants) {
    return {found->second.back(), true};
  }
  if (tallies_.size() >= settings_.launches)
    throw InputError("there were more distinct launches than --max-launches allows");

  const std::string stem = (spool_ / std::to_string(key)).string();
  Entry entry{static_cast<Tally*>(map_file(stem + ".tally", sizeof(Tally)))};
  tallies_[key] = entry.tally;
  by_shape_[shape].push_back(entry.tally);
  // Of several processes that make the same launch, the first records it.
  std::uint64_t unclaimed = 0;
  const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
  if (!std::atomic_ref(entry.tally->began).compare_exchange_strong(unclaimed, now.count())) return entry;

  entry.reads = read_contents(description, stem, queue, waits);
  launch.source.files = known.source.files;
  launch.source.options = known.source.options;
  std::ofstream file(stem + ".job");
  write_job(file, {.tasks = {{{.steps = {std::move(launch)}}}}});
  return entry;
}

std::vector<cl_event> Recorder::read_contents(const LaunchDescription& description, const std::string& stem,
                                              cl_command_queue queue, std::span<const cl_event> waits) {
  std::vector<cl_event> reads;
  for (std::size_t i = 0; i < description.regions.size(); ++i) {
    const Allocation& allocation = description.launch.allocations[i];
    const std::uint64_t left = settings_.total_bytes - std::min(settings_.total_bytes, bytes_);
    const auto part = leading_part(allocation, std::max(least_bytes, std::min(settings_.buffer_bytes, left) /
                                                                         least_bytes * least_bytes));
    const std::size_t bytes =
        part[0] * part[1] * part[2] * (allocation.image ? allocation.image->texel_bytes() : 1);
    auto* place = static_cast<std::byte*>(map_file(stem + '.' + std::to_string(i) + ".bytes", bytes));
    bytes_ += bytes;
    reads.push_back(enqueue_read(queue, description.regions[i], allocation.image ? part.data() : nullptr,
                                 {place, bytes}, waits));
    if (reads.back() == nullptr) throw InputError("the driver would not let its memory be read");
  }
  return reads;
}

void count_launch(const Recorder::Entry& entry, cl_event event) {
  ++std::atomic_ref(entry.tally->calls);
  if (entry.unlike) ++std::atomic_ref(entry.tally->unlike);
  if (driver->clSetEventCallback(event, CL_COMPLETE, add_time, entry.tally) != CL_SUCCESS)
    driver->clReleaseEvent(event);
}

}  // namespace clmodel
