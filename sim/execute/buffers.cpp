#include "sim/execute/buffers.h"

#include <algorithm>
#include <cstring>

namespace clmodel::lockstep {
namespace {

constexpr unsigned clean_page_bits = 12;

// Calls `piece(page, offset in the page, offset in the range, bytes)` for each page of a range.
template <class Piece>
void each_page(std::uint64_t offset, std::uint64_t bytes, std::uint64_t page_bytes, Piece piece) {
  for (std::uint64_t done = 0; done < bytes;) {
    const std::uint64_t within = (offset + done) % page_bytes;
    const std::uint64_t count = std::min(bytes - done, page_bytes - within);
    piece((offset + done) / page_bytes, within, done, count);
    done += count;
  }
}

}  // namespace

SharedBuffer::SharedBuffer(const Allocation& allocation)
    : contents_(allocation.contents),
      missing_((contents_.bytes() + page_bytes - 1) / page_bytes),
      data_(untouched_zeros(contents_.bytes(), allocation.name)),
      ready_(untouched_zeros<std::atomic<bool>>(missing_, allocation.name)) {}

void SharedBuffer::generate_page(std::uint64_t page) {
  const std::lock_guard lock(generating_[page % generating_.size()]);
  if (ready_[page]) return;
  const std::uint64_t first = page * page_bytes;
  generate(contents_, first, {&data_[first], std::min(page_bytes, contents_.bytes() - first)});
  ready_[page] = true;
  --missing_;
}

Overlay::Overlay(const Allocation& allocation)
    : contents_(allocation.contents),
      clean_(untouched_zeros<CleanPage>(1 << clean_page_bits, allocation.name)) {}

void Overlay::generate_page(std::uint64_t number, Page& page) const {
  const std::uint64_t first = number * page_bytes;
  generate(contents_, first, std::span(page).first(std::min(page_bytes, contents_.bytes() - first)));
}

const Overlay::Page& Overlay::page_to_read(std::uint64_t number) {
  if (const auto page = written_.find(number); page != written_.end()) return page->second;
  CleanPage& clean = clean_[number * 0x9E3779B97F4A7C15 >> (64 - clean_page_bits)];
  if (clean.tag != number + 1) generate_page(number, clean.bytes);
  clean.tag = number + 1;
  return clean.bytes;
}

void Overlay::read(std::uint64_t offset, std::span<std::byte> out) {
  if (out.size() > page_bytes && written_.empty() &&
      ((offset | out.size()) & (size_of(contents_.element) - 1)) == 0)
    return generate(contents_, offset, out);
  each_page(offset, out.size(), page_bytes,
            [&](std::uint64_t number, std::uint64_t within, std::uint64_t done, std::uint64_t count) {
              std::memcpy(&out[done], &page_to_read(number)[within], count);
            });
}

void Overlay::write(std::uint64_t offset, std::span<const std::byte> in) {
  each_page(offset, in.size(), page_bytes,
            [&](std::uint64_t number, std::uint64_t within, std::uint64_t done, std::uint64_t count) {
              const auto [page, is_new] = written_.try_emplace(number);
              if (is_new && count < page_bytes) generate_page(number, page->second);
              std::memcpy(&page->second[within], &in[done], count);
            });
}

void Overlay::forget_writes() {
  if (!written_.empty()) written_.clear();
}

}  // namespace clmodel::lockstep
