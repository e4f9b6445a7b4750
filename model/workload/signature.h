#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/contents/contents.h"
#include "model/contents/image_format.h"
#include "model/error.h"

namespace clmodel {

enum class AddressSpace : std::uint8_t { Private, Global, Constant, Local };
enum class ParameterKind : std::uint8_t { Value, Pointer, Image, Sampler };

// One scalar inside a value or a pointee.
struct Member {
  Element element;
  std::uint32_t offset;
};

struct Parameter {
  std::string name;
  std::string type_name;  // as written, such as `float4*`
  ParameterKind kind = ParameterKind::Value;
  AddressSpace space = AddressSpace::Private;
  std::uint32_t size = 0;       // of the value or the pointee; 1 for void
  std::vector<Member> members;  // one for a scalar, several for a vector or a struct
  ImageKind image_kind = ImageKind::Image2D;
  bool is_const = false;  // also a read_only image
  bool is_restrict = false;
};

struct Signature {
  std::string kernel;
  Location where;
  std::vector<Parameter> parameters;
  std::optional<std::array<std::uint64_t, 3>> required_group_size;
};

}  // namespace clmodel
