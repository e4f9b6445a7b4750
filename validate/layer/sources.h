#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <span>

#include "model/workload/launch.h"
#include "validate/layer/driver.h"

namespace clmodel {

// Knows the source of each program, also of one made from a binary that was once built in its sight.
class Sources {
 public:
  struct Known {
    KernelSource source;  // with its includes copied in
    std::uint64_t hash = 0;
  };

  explicit Sources(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void created(cl_program program, std::string text);
  void loaded(cl_program program, std::shared_ptr<const Known> known);
  void built(cl_program program, const char* options);
  void linked(cl_program program, std::span<const cl_program> parts);

  void remember_binary(cl_program program, std::span<const std::byte> binary);
  // These give null if the source is not known.
  [[nodiscard]] std::shared_ptr<const Known> of_binary(std::span<const std::byte> binary);
  [[nodiscard]] std::shared_ptr<const Known> of(cl_program program) const;

 private:
  std::filesystem::path folder_;
  std::map<cl_program, std::shared_ptr<const Known>> programs_;
  std::map<cl_program, std::string> texts_;  // as given, since a program may be built again
  std::map<std::uint64_t, std::shared_ptr<const Known>> binaries_;
};

}  // namespace clmodel
