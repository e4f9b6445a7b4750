// Prints a hash of each kind of generated contents, for scripts/cross-build to compare between machines.
#include <iostream>

#include "model/contents/contents.h"

int main() {
  using namespace clmodel;
  constexpr std::uint64_t count = std::uint64_t{5} << 30;  // so that indices pass 32 bits
  std::vector<std::byte> bytes(1 << 14);
  for (int element = 0; element <= static_cast<int>(Element::F64); ++element) {
    for (const Fill fill : {Fill::Constant, Fill::Iota, Fill::Random, Fill::Cycle}) {
      for (const double high : {-3.0, 100.0, 1e15}) {
        const Contents contents{fill, static_cast<Element>(element), count, -3, high, hash_of("name"), 3};
        generate(contents, ((std::uint64_t{1} << 32) - 1000) * size_of(contents.element), bytes);
        std::cout << hash_of(bytes) << '\n';
      }
    }
  }
}
