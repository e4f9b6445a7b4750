#include "cli/skeleton/guesses.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <regex>

#include "model/workload/arguments.h"
#include "model/workload/names.h"
#include "model/yaml.h"

namespace clmodel {
namespace {

std::string product_of(Expressions sizes) {
  for (std::string& size : sizes) {
    if (sizes.size() > 1 && size.find_first_of("+-/%<>") != std::string::npos)
      size = fmt::format("({})", size);
  }
  return yaml_scalar(fmt::to_string(fmt::join(sizes, " * ")));
}

enum class Role { None, Offset, Repeats, Window, Width, Height, Depth, Pitch, Count };

// Searched for in the name as snake_case; the first match wins.
constexpr std::pair<const char*, Role> customary_names[] = {
    {"offset", Role::Offset},
    {"iter|steps|passes|rounds", Role::Repeats},
    {"filter|mask|kernel|window|taps|ksize", Role::Window},
    {"width|cols|columns|(^|_)w$|^(n|size|dim|num)_?x$|^x_?(size|dim)$", Role::Width},
    {"height|rows|(^|_)h$|^(n|size|dim|num)_?y$|^y_?(size|dim)$", Role::Height},
    {"depth|slices|^(n|size|dim|num)_?z$|^z_?(size|dim)$", Role::Depth},
    {"pitch|_(step|stride)$|^ld[a-d]$", Role::Pitch},
    {"count|size|len|num|^n$", Role::Count},
};

std::string snake_case(const std::string& name) {
  std::string words;
  unsigned char previous = 0;
  for (const unsigned char letter : name) {
    if (std::isupper(letter) != 0 && std::islower(previous) != 0) words += '_';
    words += static_cast<char>(std::tolower(letter));
    previous = letter;
  }
  return words;
}

bool may_be_size(const Parameter& parameter) {
  return parameter.kind == ParameterKind::Value && parameter.members.size() == 1 &&
         !is_floating(parameter.members[0].element) && parameter.size >= 4;
}

Role role_of(const Parameter& parameter, const Signature& signature) {
  constexpr std::size_t longest_name = 200;  // matching recurses on each letter
  if (!may_be_size(parameter) || parameter.name.size() > longest_name) return Role::None;
  const std::string name = snake_case(parameter.name);
  const auto takes = [&](const char* other) {
    return std::ranges::any_of(signature.parameters,
                               [&](const Parameter& each) { return snake_case(each.name) == other; });
  };
  // The sizes of a matrix product.
  if (name.size() == 1 && takes("m") && takes("n") && takes("k")) {
    if (name == "n") return Role::Height;
    if (name == "m" || name == "k") return Role::Width;
  }
  static const std::vector<std::pair<std::regex, Role>> patterns(std::begin(customary_names),
                                                                 std::end(customary_names));
  for (const auto& [pattern, role] : patterns) {
    if (std::regex_search(name, pattern)) return role;
  }
  return Role::None;
}

// The axis of the range whose size the parameter is likely to be.
std::optional<std::size_t> axis_of(Role role, const Signature& signature, std::size_t dimensions) {
  const auto is_width = [&](const Parameter& each) { return role_of(each, signature) == Role::Width; };
  if (role == Role::Width || role == Role::Count || (role == Role::Pitch && dimensions > 1)) return 0;
  if (role == Role::Height && dimensions > 1) return 1;
  if (role == Role::Height && std::ranges::none_of(signature.parameters, is_width)) return 0;
  if (role == Role::Depth && dimensions > 2) return 2;
  return std::nullopt;
}

}  // namespace

std::string yaml_list(Expressions items) {
  for (std::string& item : items) item = yaml_scalar(item);
  return fmt::format("[{}]", fmt::join(items, ", "));
}

Guess guess_value(const Parameter& parameter, const Signature& signature, const Expressions& global) {
  if (parameter.kind == ParameterKind::Sampler) return {"CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST"};
  if (parameter.members.empty())
    return {fmt::format("{{bytes: \"{}\"}}", std::string(2 * std::size_t{parameter.size}, '0')), true};
  const Role role = role_of(parameter, signature);
  if (role == Role::Offset) return {"0"};
  if (const auto axis = axis_of(role, signature, global.size())) return {yaml_scalar(global[*axis])};
  return {role == Role::Window ? "3" : "1", true};
}

std::string guess_count(const Parameter& pointer, const Expressions& global, const Expressions& local,
                        std::uint64_t growth) {
  Expressions factors = pointer.space == AddressSpace::Local ? local : global;
  if (pointer.space == AddressSpace::Constant) factors = {"1024"};
  if (growth > 1) factors.insert(factors.begin(), std::to_string(growth));
  return product_of(factors);
}

std::string guess_buffer(const Parameter& pointer, const std::string& count, bool is_input,
                         const Expressions& global) {
  if (!is_input || pointer.space == AddressSpace::Local) return fmt::format("{{count: {}}}", count);
  // Wide integers are often indices, so they stay within the range.
  const auto element = element_of(pointer);
  const bool may_index = element && !is_floating(*element) && size_of(*element) >= 4;
  return fmt::format("{{count: {}, fill: random{}}}", count,
                     may_index ? fmt::format(", range: [0, {}]", product_of(global)) : "");
}

std::string guess_image(const Parameter& image, const Expressions& global) {
  Expressions sizes = global;
  sizes.resize(dimensions_of(image.image_kind), "1");
  return fmt::format("{{image: {}, format: RGBA unorm_int8{}}}", yaml_list(sizes),
                     image.is_const ? ", fill: random" : "");
}

}  // namespace clmodel
