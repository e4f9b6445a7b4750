#pragma once

#include <array>
#include <atomic>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "model/workload/launch.h"

// Two ways to hold an allocation's bytes. Both generate only the parts that are touched.

namespace clmodel::lockstep {

struct FreeBytes {
  void operator()(void* bytes) const { std::free(bytes); }
};

// Zeros that take no memory until they are touched. Throws InputError if there is no room for `what`.
template <class Value = std::byte>
std::unique_ptr<Value[], FreeBytes> untouched_zeros(std::uint64_t count, const std::string& what) {
  void* bytes = std::calloc(std::max<std::uint64_t>(count, 1), sizeof(Value));
  if (bytes == nullptr) throw InputError("not enough memory to hold '" + what + "'");
  return std::unique_ptr<Value[], FreeBytes>(static_cast<Value*>(bytes));
}

// One copy for all threads.
class SharedBuffer {
 public:
  explicit SharedBuffer(const Allocation& allocation);

  [[nodiscard]] std::byte* data() const { return data_.get(); }
  [[nodiscard]] bool complete() const { return missing_.load(std::memory_order_acquire) == 0; }
  // Makes the bytes from `first` to before `end` valid.
  void prepare(std::uint64_t first, std::uint64_t end) {
    for (std::uint64_t page = first / page_bytes; page * page_bytes < end; ++page)
      if (!ready_[page].load(std::memory_order_acquire)) generate_page(page);
  }

  static constexpr std::uint64_t page_bytes = 4096;

 private:
  void generate_page(std::uint64_t page);

  const Contents& contents_;
  std::atomic<std::uint64_t> missing_;  // pages
  std::unique_ptr<std::byte[], FreeBytes> data_;
  std::unique_ptr<std::atomic<bool>[], FreeBytes> ready_;
  std::array<std::mutex, 16> generating_;
};

// One group's view: the initial contents under its own writes.
class Overlay {
 public:
  explicit Overlay(const Allocation& allocation);

  void read(std::uint64_t offset, std::span<std::byte> out);
  void write(std::uint64_t offset, std::span<const std::byte> in);
  void forget_writes();

 private:
  static constexpr std::uint64_t page_bytes = 64;
  using Page = std::array<std::byte, page_bytes>;
  struct CleanPage {
    std::uint64_t tag;  // its number plus one
    Page bytes;
  };

  const Page& page_to_read(std::uint64_t number);
  void generate_page(std::uint64_t number, Page& page) const;

  const Contents& contents_;
  std::unordered_map<std::uint64_t, Page> written_;
  std::unique_ptr<CleanPage[], FreeBytes>
      clean_;  // a cache of initial contents, since neighbours read nearby
};

}  // namespace clmodel::lockstep
