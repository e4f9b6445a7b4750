#include "model/workload/names.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/text.h"

namespace clmodel {
namespace {

using Names = std::vector<std::string>;

// Each list is in the order of its enumeration.
const Names elements{"char", "uchar", "short", "ushort", "int",   "uint",
                     "long", "ulong", "half",  "float",  "double"};
const Names orders{"R", "A", "RG", "RA", "RGB", "RGBA", "BGRA", "ARGB", "INTENSITY", "LUMINANCE"};
const Names types{"snorm_int8",      "snorm_int16",      "unorm_int8",     "unorm_int16",  "unorm_short_565",
                  "unorm_short_555", "unorm_int_101010", "signed_int8",    "signed_int16", "signed_int32",
                  "unsigned_int8",   "unsigned_int16",   "unsigned_int32", "half_float",   "float"};

struct SamplerFlag {
  const char* name;
  std::uint32_t bits;
  std::uint32_t field;
};
constexpr SamplerFlag sampler_flags[] = {{"CLK_NORMALIZED_COORDS_FALSE", 0, 1},
                                         {"CLK_NORMALIZED_COORDS_TRUE", 1, 1},
                                         {"CLK_ADDRESS_NONE", 0, 14},
                                         {"CLK_ADDRESS_CLAMP_TO_EDGE", 2, 14},
                                         {"CLK_ADDRESS_CLAMP", 4, 14},
                                         {"CLK_ADDRESS_REPEAT", 6, 14},
                                         {"CLK_ADDRESS_MIRRORED_REPEAT", 8, 14},
                                         {"CLK_FILTER_NEAREST", 16, 48},
                                         {"CLK_FILTER_LINEAR", 32, 48}};

std::size_t position(const Names& names, std::string_view word) {
  if (equal_ignoring_case(word.substr(0, 3), "CL_")) word.remove_prefix(3);
  return std::ranges::find_if(names,
                              [&](const std::string& name) { return equal_ignoring_case(name, word); }) -
         names.begin();
}

unsigned look_up(const Names& names, std::string_view word, std::string_view what, const Location& where) {
  const std::size_t index = position(names, word);
  if (index < names.size()) return index;
  throw InputError(where, fmt::format("unknown {} '{}'{}", what, word, did_you_mean(word, names)));
}

constexpr auto first_order = static_cast<unsigned>(ChannelOrder::R);
constexpr auto first_type = static_cast<unsigned>(ChannelType::SnormInt8);

}  // namespace

std::string name_of(Element element) { return elements[static_cast<std::size_t>(element)]; }

std::optional<Element> find_element(std::string_view name) {
  const std::size_t index = position(elements, name);
  return index < elements.size() ? std::optional(static_cast<Element>(index)) : std::nullopt;
}

Element element_named(const Text& name) {
  return static_cast<Element>(look_up(elements, name.text, "type", name.where));
}

std::string format_name(const ImageShape& shape) {
  return orders.at(static_cast<unsigned>(shape.order) - first_order) + ' ' +
         types.at(static_cast<unsigned>(shape.type) - first_type);
}

void set_format(ImageShape& shape, const Text& format) {
  const auto words = names_in(format.text);
  if (words.size() != 2) {
    throw InputError(format.where, fmt::format("a format is a channel order and a channel type, as in "
                                               "'RGBA unorm_int8', not '{}'",
                                               format.text));
  }
  shape.order =
      static_cast<ChannelOrder>(first_order + look_up(orders, words[0], "channel order", format.where));
  shape.type = static_cast<ChannelType>(first_type + look_up(types, words[1], "channel type", format.where));
}

unsigned dimensions_of(ImageKind kind) {
  if (kind == ImageKind::Image1D || kind == ImageKind::Image1DBuffer) return 1;
  return kind == ImageKind::Image1DArray || kind == ImageKind::Image2D ? 2 : 3;
}

std::string sampler_name(std::uint32_t bits) {
  std::string name;
  for (const SamplerFlag& flag : sampler_flags) {
    if ((bits & flag.field) == flag.bits) name += (name.empty() ? "" : " | ") + std::string(flag.name);
  }
  return name;
}

std::uint32_t sampler_named(const Text& name) {
  Names known;
  for (const SamplerFlag& flag : sampler_flags) known.emplace_back(flag.name);
  std::uint32_t bits = 0;
  std::uint32_t given = 0;
  for (const std::string_view word : split(name.text, '|')) {
    const SamplerFlag& flag = sampler_flags[look_up(known, word, "sampler flag", name.where)];
    if ((given & flag.field) != 0)
      throw InputError(name.where, fmt::format("'{}' contradicts an earlier flag", word));
    given |= flag.field;
    bits |= flag.bits;
  }
  return (given & 48) != 0 ? bits : bits | 16;
}

}  // namespace clmodel
