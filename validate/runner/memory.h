#pragma once

#include <cstddef>
#include <list>
#include <span>
#include <vector>

#include "model/workload/launch.h"
#include "validate/runner/opencl.h"

namespace clmodel {

// A buffer or an image on the device.
class DeviceMemory {
 public:
  DeviceMemory(const Session& session, const Allocation& allocation, bool writable);

  [[nodiscard]] cl_mem handle() const { return handle_.get(); }
  [[nodiscard]] bool suits(const Allocation& allocation, bool writable) const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  void fill(const Contents& contents, std::vector<std::byte>& staging) const;
  // These move the whole of it. The first two wait until that is done.
  Owned<cl_event> write(const std::byte* from) const;
  Owned<cl_event> read(std::byte* to) const;
  Owned<cl_event> copy_from(const DeviceMemory& source) const;

 private:
  const Session* session_;
  std::size_t bytes_;
  std::optional<ImageShape> image_;
  std::array<std::size_t, 3> region_{};
  bool writable_;
  Owned<cl_mem> backing_;  // of a 1D image over a buffer
  Owned<cl_mem> handle_;
};

// Keeps memory from task to task, so that an input which many tasks share is made and sent once.
class MemoryPool {
 public:
  explicit MemoryPool(const Session& session) : session_(session) {}

  // Ends the last task's claims, and makes room for a task of this size.
  void begin_task(std::uint64_t bytes);
  // Memory with the allocation's contents, for this task alone.
  const DeviceMemory& claim(const Allocation& allocation, bool writable);

 private:
  struct Entry {
    DeviceMemory memory;
    std::optional<Contents> holds;
    bool claimed = false;
  };

  const Session& session_;
  std::list<Entry> entries_;  // the least recently used first
  std::vector<std::byte> staging_;
};

}  // namespace clmodel
