#include "model/workload/arguments.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>
#include <map>
#include <mutex>

#include "model/files.h"
#include "model/text.h"
#include "model/workload/names.h"

namespace clmodel {
namespace {

using ByteVector = std::vector<std::byte>;

// Structs that mix types have no recipe, so their bytes are made here, and repeat beyond this many.
constexpr std::uint64_t largest_mixed_fill = 64 << 20;

void store(const Text& expression, Element element, const ParameterScope& scope, std::byte* out) {
  with_type(element, [&]<class T>(T value) {
    if constexpr (std::is_integral_v<T>) {
      // The upper half of ulong lies beyond expressions, so a plain number is read directly.
      const bool hex = expression.text.starts_with("0x");
      const char* end = expression.text.data() + expression.text.size();
      const auto read = std::from_chars(expression.text.data() + (hex ? 2 : 0), end, value, hex ? 16 : 10);
      if (read.ptr != end || read.ec != std::errc{}) {
        constexpr auto most = std::min<std::uint64_t>(std::numeric_limits<T>::max(), INT64_MAX);
        value = static_cast<T>(scope.integer(expression, "a value of type " + name_of(element),
                                             std::numeric_limits<T>::min(), most));
      }
    } else {
      value = static_cast<T>(to_double(scope.number(expression)));
      if (std::isinf(static_cast<double>(value))) {
        throw InputError(expression.where,
                         fmt::format("{} is too large for {}", expression.text, name_of(element)));
      }
    }
    std::memcpy(out, &value, sizeof value);
  });
}

// Lays values out as consecutive records of `size` bytes.
ByteVector records_of(const std::vector<Text>& values, const std::vector<Member>& members, std::size_t size,
                      const ParameterScope& scope) {
  ByteVector bytes((values.size() + members.size() - 1) / members.size() * size);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Member& member = members[i % members.size()];
    store(values[i], member.element, scope, &bytes[i / members.size() * size + member.offset]);
  }
  return bytes;
}

// Rows that name one file share its bytes.
SharedBytes load_data(const Text& file) {
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::filesystem::file_time_type>, SharedBytes::weak_type> loaded;
  std::error_code reported_by_the_read;
  const std::scoped_lock lock(mutex);
  auto& slot = loaded[{file.text, std::filesystem::last_write_time(file.text, reported_by_the_read)}];
  if (SharedBytes data = slot.lock()) return data;
  try {
    const std::string text = read_binary_file(file.text);
    const auto bytes = std::as_bytes(std::span(text));
    auto data = std::make_shared<const ByteVector>(bytes.begin(), bytes.end());
    slot = data;
    return data;
  } catch (const InputError& error) {
    throw InputError(file.where, error.what());
  }
}

ImageShape shape_of(const ArgumentEntry& entry, const Parameter& parameter, const ParameterScope& scope) {
  ImageShape shape{.kind = parameter.image_kind};
  if (entry.image.size() != dimensions_of(shape.kind)) {
    throw InputError(entry.where,
                     fmt::format("'{}' is an {}, so it needs 'format' and an 'image' of {} sizes", entry.name,
                                 parameter.type_name, dimensions_of(shape.kind)));
  }
  set_format(shape, *entry.format);
  std::int64_t room = largest_buffer / shape.texel_bytes();
  for (std::size_t i = 0; i < entry.image.size(); ++i) {
    shape.size.at(i) =
        scope.integer(entry.image[i], "an image's size", 1, std::min<std::int64_t>(room, INT32_MAX));
    room /= shape.size.at(i);
  }
  return shape;
}

// The values that an element holds: from the first up to, but without, the second.
std::pair<double, double> limits_of(Element element) {
  return with_type(element, []<class T>(T) -> std::pair<double, double> {
    if constexpr (std::is_same_v<T, Half>)
      return {-65504, 65505};
    else
      return {std::numeric_limits<T>::lowest(), static_cast<double>(std::numeric_limits<T>::max()) + 1};
  });
}

void set_fill(Contents& contents, const ArgumentEntry& entry, bool normalised, const ParameterScope& scope) {
  const Location& where = entry.fill->where;
  const std::map<std::string, Fill> named{
      {"iota", Fill::Iota}, {"random", Fill::Random}, {"cycle", Fill::Cycle}};
  const auto [least, beyond] = limits_of(contents.element);
  const std::string type = name_of(contents.element);
  const bool whole = !is_floating(contents.element);
  if (const auto kind = named.find(lower_case(entry.fill->text)); kind != named.end()) {
    contents.fill = kind->second;
  } else {
    try {
      contents.low = to_double(scope.number(*entry.fill));
    } catch (const NotANumber&) {
      throw InputError(
          where, fmt::format("'fill' must be a number, iota, random or cycle, not '{}'", entry.fill->text));
    }
    if (normalised && std::abs(contents.low) < 1) contents.low = std::round(contents.low * (beyond - 1));
    if (contents.low < least || contents.low >= beyond ||
        (whole && contents.low != std::trunc(contents.low))) {
      throw InputError(where, fmt::format("{} cannot hold {}", type, contents.low));
    }
  }
  if (!entry.range.empty()) {
    if (contents.fill != Fill::Random) throw InputError(where, "'range' goes with 'fill: random'");
    const double high = to_double(scope.number(entry.range[1]));
    const double low = to_double(scope.number(entry.range[0]));
    const double scale = normalised && high <= 1 && low >= -1 ? beyond : 1;
    contents.low = whole ? std::ceil(low * scale) : low;
    contents.high = whole ? std::ceil(high * scale) : high;
    if (contents.low >= contents.high)
      throw InputError(where, fmt::format("the range [{}, {}) is empty", low, high));
    if (contents.low < least || contents.high > beyond) {
      throw InputError(where, fmt::format("{} cannot hold the range [{}, {})", type, low, high));
    }
  }
  if (entry.stride) {
    if (contents.fill != Fill::Cycle) throw InputError(where, "'stride' goes with 'fill: cycle'");
    contents.stride =
        scope.integer(*entry.stride, "the stride", 1, static_cast<std::int64_t>(contents.count));
  }
  if (contents.fill == Fill::Cycle && (!whole || static_cast<double>(contents.count) > beyond)) {
    throw InputError(
        where, fmt::format("{} cannot hold the indices of a cycle of {} elements", type, contents.count));
  }
  if (contents.fill == Fill::Random || contents.fill == Fill::Cycle) contents.seed = hash_of(entry.name);
}

SharedBytes mixed_fill(const ArgumentEntry& entry, const Parameter& parameter, std::uint64_t bytes,
                       const ParameterScope& scope) {
  const std::uint64_t records =
      std::max<std::uint64_t>(1, std::min(bytes, largest_mixed_fill) / parameter.size);
  ByteVector data(records * parameter.size);
  for (const Member& member : parameter.members) {
    Contents column{.element = member.element, .count = records};
    set_fill(column, entry, false, scope);
    column.seed += member.offset;
    ByteVector values(column.bytes());
    generate(column, 0, values);
    const std::size_t size = size_of(member.element);
    for (std::size_t i = 0; i < records; ++i)
      std::memcpy(&data[i * parameter.size + member.offset], &values[i * size], size);
  }
  return std::make_shared<const ByteVector>(std::move(data));
}

}  // namespace

std::optional<Element> element_of(const Parameter& parameter) {
  if (parameter.members.empty()) return Element::U8;
  const Element first = parameter.members[0].element;
  const bool same =
      std::ranges::all_of(parameter.members, [&](const Member& m) { return m.element == first; });
  return same && parameter.size % size_of(first) == 0 ? std::optional(first) : std::nullopt;
}

std::vector<std::byte> value_of(const ArgumentEntry& entry, const Parameter& parameter,
                                const ParameterScope& scope) {
  const auto wrong = [&](const std::string& wanted) {
    return InputError(entry.where, fmt::format("'{}' has type {}, so it needs {}", entry.name,
                                               parameter.type_name, wanted));
  };
  if (parameter.kind == ParameterKind::Sampler) {
    if (entry.value.size() != 1) throw wrong("flags such as CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR");
    const std::uint32_t bits = sampler_named(entry.value[0]);
    const auto bytes = std::as_bytes(std::span(&bits, 1));
    return {bytes.begin(), bytes.end()};
  }
  if (entry.bytes) {
    if (entry.bytes->size() != parameter.size) throw wrong(fmt::format("{} bytes", parameter.size));
    return *entry.bytes;
  }
  const std::size_t members = parameter.members.size();
  if (members == 0) throw wrong(fmt::format("'bytes' with {} of them", parameter.size));
  if (entry.value.size() != 1 && entry.value.size() != members) {
    throw wrong(members == 1 ? "a number" : fmt::format("a number or a list of {}", members));
  }
  return records_of(entry.value.size() == 1 ? std::vector(members, entry.value[0]) : entry.value,
                    parameter.members, parameter.size, scope);
}

std::uint64_t counted_bytes(const ArgumentEntry& entry, const Parameter& parameter,
                            const ParameterScope& scope) {
  if (!entry.count) {
    throw InputError(entry.where,
                     fmt::format("'{}' is a pointer, so it needs {{count: ELEMENTS}}", entry.name));
  }
  const std::int64_t size = entry.type ? size_of(element_named(*entry.type)) : std::max(parameter.size, 1U);
  return size *
         scope.integer(*entry.count, fmt::format("the count of '{}'", entry.name), 1, largest_buffer / size);
}

Allocation allocation_of(const ArgumentEntry& entry, const Parameter& parameter,
                         const ParameterScope& scope) {
  Allocation allocation{.name = entry.name, .restore = entry.restore};
  std::optional<Element> element = entry.type ? element_named(*entry.type) : element_of(parameter);
  if (parameter.kind == ParameterKind::Image) {
    allocation.image = shape_of(entry, parameter, scope);
    element = allocation.image->element();
  } else if (!entry.image.empty()) {
    throw InputError(entry.where, fmt::format("'{}' is an image here, but the kernel takes {}", entry.name,
                                              parameter.type_name));
  }

  Contents& contents = allocation.contents;
  contents.element = element.value_or(Element::U8);
  const std::size_t size = size_of(contents.element);
  contents.data = entry.file ? load_data(*entry.file) : entry.bytes;
  if (!entry.values.empty()) {
    const bool plain = entry.type || allocation.image || parameter.members.empty();
    contents.data = std::make_shared<const ByteVector>(
        plain ? records_of(entry.values, {{contents.element, 0}}, size, scope)
              : records_of(entry.values, parameter.members, parameter.size, scope));
  }
  const std::uint64_t bytes = allocation.image                ? allocation.image->bytes()
                              : contents.data && !entry.count ? contents.data->size()
                                                              : counted_bytes(entry, parameter, scope);
  contents.count = bytes / size;
  if (contents.data) {
    const std::uint64_t given = contents.data->size();
    if (given == 0 || bytes % size != 0 || (given < bytes && !entry.repeat)) {
      throw InputError(entry.where,
                       fmt::format("'{}' needs {} bytes, but its contents have {}", entry.name,
                                   std::max<std::uint64_t>((bytes + size - 1) / size, 1) * size, given));
    }
  } else if (entry.fill && !element) {
    contents.data = mixed_fill(entry, parameter, bytes, scope);
  } else if (entry.fill) {
    set_fill(contents, entry, allocation.image && allocation.image->type <= ChannelType::UnormInt16, scope);
  }
  if (contents.data) contents.fill = Fill::Data;
  return allocation;
}

}  // namespace clmodel
