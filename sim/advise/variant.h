#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "model/device/device.h"
#include "model/workload/launch.h"
#include "sim/compile/compiler.h"
#include "sim/program/program.h"

// A variant is a whole kernel that computes what the user's does, so the engines price it like any other.

namespace clmodel::advice {

// Says why a change cannot be made.
class Illegal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Variant {
  Launch launch;  // with its group size given
  Program program;
  std::vector<std::string> instructions;  // for the user; a line of code starts with a space

  [[nodiscard]] const Size3& group_size() const { return *launch.range.local; }
  [[nodiscard]] ObjectId object_named(const std::string& name) const;
  [[nodiscard]] std::uint64_t bytes_of(ObjectId object) const;
  [[nodiscard]] std::vector<SiteId> sites_of(ObjectId object) const;
  // As in `blur.cl:7`, or `blur.cl:7, 9`.
  [[nodiscard]] std::string lines_of(const std::vector<SiteId>& sites) const;
  [[nodiscard]] std::string kernel_line() const;
  [[nodiscard]] std::string place_of(SourceLine line) const;

  // Throws Illegal if the kernel may write the object, by any name, or reaches it through a pointer that may
  // also point elsewhere.
  void require_read_only(ObjectId object) const;
  void require_known_sites(ObjectId object) const;

  void set_bytes(ObjectId local_array, std::uint64_t bytes);
  // Makes the object a new pointer parameter.
  void pass_as_argument(ObjectId object, Contents contents);
};

// The changes. Each throws Illegal if the kernel or the device rules it out.
void make_restrict(Variant& variant, ObjectId object);
void move_to_constant(Variant& variant, ObjectId object, const Device& device);
void move_to_global(Variant& variant, ObjectId object);
void move_to_image(Variant& variant, ObjectId object, const Device& device);
void stage_in_local(Variant& variant, const std::vector<ObjectId>& objects, const Device& device,
                    Compiler& compiler);
void drop_local_stages(Variant& variant);
void pad_local_array(Variant& variant, ObjectId object, const Device& device);

}  // namespace clmodel::advice
