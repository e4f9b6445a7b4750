#include "validate/capture/workload_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "model/workload/names.h"
#include "model/workload/transfers.h"
#include "model/yaml.h"

namespace clmodel {
namespace {

constexpr std::size_t longest_inline_list = 32;

// Nothing for a float that an expression cannot give.
std::optional<std::string> number_text(Element element, const void* place) {
  return with_type(element, [&]<class T>(T value) -> std::optional<std::string> {
    std::memcpy(&value, place, sizeof value);
    if constexpr (std::is_integral_v<T>) {
      return fmt::to_string(+value);
    } else {
      const auto real = static_cast<std::conditional_t<std::is_same_v<T, float>, float, double>>(value);
      if (!std::isnormal(real) && (real != 0 || std::signbit(real))) return std::nullopt;
      return fmt::to_string(real);
    }
  });
}

std::optional<std::string> list_text(const std::vector<Member>& members, const void* bytes) {
  std::vector<std::string> numbers;
  for (const Member& member : members) {
    const auto number = number_text(member.element, static_cast<const char*>(bytes) + member.offset);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return fmt::to_string(fmt::join(numbers, ", "));
}

std::string value_text(const Parameter& parameter, const std::vector<std::byte>& value) {
  if (value.size() != parameter.size) {
    throw InputError(
        fmt::format("'{}' got {} bytes, but has {} here", parameter.name, value.size(), parameter.size));
  }
  // A union, or a member that is no number, has bytes that the members do not give back.
  std::vector<std::byte> rest = value;
  for (const Member& member : parameter.members)
    std::fill_n(&rest[member.offset], size_of(member.element), std::byte{});
  const auto list = list_text(parameter.members, value.data());
  if (!list || list->empty() || std::ranges::count(rest, std::byte{}) != std::ssize(rest)) {
    return fmt::format(
        "{{bytes: \"{:02x}\"}}",
        fmt::join(std::span(reinterpret_cast<const unsigned char*>(value.data()), value.size()), ""));
  }
  return parameter.members.size() == 1 ? *list : '[' + *list + ']';
}

std::string count_text(std::uint64_t bytes, const Parameter& parameter) {
  const bool whole = parameter.size != 0 && bytes % parameter.size == 0;
  return whole ? fmt::format("count: {}", bytes / parameter.size)
               : fmt::format("count: {}, type: uchar", bytes);
}

std::string sizes_text(const auto& sizes, unsigned count) {
  return fmt::format("[{}]", fmt::join(std::span(sizes).first(count), ", "));
}

class Writer {
 public:
  Writer(const RecordedLaunch& recorded, const Signature& signature, const StoreContents& store)
      : recorded_(recorded), launch_(recorded.launch), parameters_(signature.parameters), store_(store) {}

  std::string text(const std::string& source_path) {
    if (parameters_.size() != launch_.arguments.size())
      throw InputError("it has other parameters under this compiler");
    const Range& range = launch_.range;
    const Tally& tally = recorded_.tally;
    std::string text = fmt::format("format: 1\nsource: {}\nkernel: {}\n", yaml_scalar(source_path),
                                   yaml_scalar(launch_.source.kernel));
    if (!launch_.source.options.empty()) {
      text +=
          fmt::format("options: {}\n", yaml_scalar(fmt::to_string(fmt::join(launch_.source.options, " "))));
    }
    text += fmt::format("calls: {}\nglobal: {}\n", tally.calls, sizes_text(range.global, range.dimensions));
    if (range.local) text += fmt::format("local: {}\n", sizes_text(*range.local, range.dimensions));
    if (range.offset != Size3{})
      text += fmt::format("offset: {}\n", sizes_text(range.offset, range.dimensions));

    owners_.resize(launch_.allocations.size());
    for (std::size_t i = parameters_.size(); i-- > 0;) {
      const Argument& argument = launch_.arguments[i];
      if (has_memory(i) && argument.bytes == launch_.allocations[argument.allocation].contents.bytes())
        owners_[argument.allocation] = parameters_[i].name;
    }
    text += "padding: 4096  # real kernels read a little past their buffers, and drivers let them\nargs:\n";
    for (std::size_t i = 0; i < parameters_.size(); ++i)
      text += fmt::format("  {}: {}\n", yaml_scalar(parameters_[i].name), argument_text(i));
    text += parents_;
    if (!outputs_.empty()) text += fmt::format("outputs: [{}]\n", fmt::join(outputs_, ", "));

    if (repeats_)
      assumptions_.emplace_back("large buffers repeat their first part, since no more was recorded");
    if (tally.unlike > 0)
      assumptions_.push_back(fmt::format("{} of its calls had other scalar arguments", tally.unlike));
    if (tally.timed == 0 && !owners_.empty())
      assumptions_.emplace_back("the launch was not seen to end, so its contents may be incomplete");
    if (!assumptions_.empty()) text += "assumptions:\n";
    for (const std::string& assumption : assumptions_)
      text += fmt::format("  - {}\n", yaml_scalar(assumption));
    return text;
  }

 private:
  [[nodiscard]] bool has_memory(std::size_t index) const {
    return takes_allocation(launch_.signature.parameters[index]);
  }

  std::string argument_text(std::size_t index) {
    const Parameter& parameter = parameters_[index];
    const Argument& argument = launch_.arguments[index];
    if (parameter.kind == ParameterKind::Value) return value_text(parameter, argument.value);
    if (parameter.kind == ParameterKind::Sampler)
      return sampler_name(std::to_integer<std::uint32_t>(argument.value.at(0)));
    if (!takes_allocation(parameter)) return '{' + count_text(argument.bytes, parameter) + '}';
    if (!has_memory(index)) {
      const bool is_null = argument.bytes != 0 ||
                           (!argument.value.empty() &&
                            std::ranges::count(argument.value, std::byte{}) == std::ssize(argument.value));
      if (!is_null)
        throw InputError(
            fmt::format("'{}' is shared virtual memory, or came from an extension", parameter.name));
      return "{absent: true}";
    }

    if (may_write(parameter)) outputs_.push_back(yaml_scalar(parameter.name));
    std::string& owner = owners_[argument.allocation];
    if (owner == parameter.name) return allocation_text(argument.allocation, parameter);
    const Allocation& allocation = launch_.allocations[argument.allocation];
    if (owner.empty()) {
      owner = parameter.name + "_parent";
      parents_ += fmt::format("  {}: {}\n", owner, allocation_text(argument.allocation, {.name = owner}));
    }
    if (argument.bytes == allocation.contents.bytes())
      return fmt::format("{{alias: {}}}", yaml_scalar(owner));
    const std::uint64_t size = std::max(parameter.size, 1U);
    if (argument.offset % size != 0)
      throw InputError(fmt::format("'{}' starts inside an element", parameter.name));
    return fmt::format("{{alias: {}, offset: {}, count: {}}}", yaml_scalar(owner), argument.offset / size,
                       std::max<std::uint64_t>(argument.bytes / size, 1));
  }

  std::string allocation_text(std::size_t index, const Parameter& parameter) {
    const Allocation& allocation = launch_.allocations[index];
    const std::string& bytes = recorded_.contents[index];
    const auto& image = allocation.image;
    std::string text =
        image ? fmt::format("{{image: {}, format: {}", sizes_text(image->size, dimensions_of(image->kind)),
                            format_name(*image))
              : '{' + count_text(allocation.contents.bytes(), parameter);
    const bool partial = bytes.size() < allocation.contents.bytes();
    repeats_ |= partial;
    if (bytes.find_first_not_of('\0') == std::string::npos) return text + '}';

    if (!image && parameter.members.size() == 1 && bytes.size() % parameter.size == 0 &&
        bytes.size() <= longest_inline_list * parameter.size &&
        parameter.size == size_of(parameter.members[0].element)) {
      std::vector<Member> members;
      for (std::uint32_t at = 0; at < bytes.size(); at += parameter.size)
        members.push_back({parameter.members[0].element, at});
      if (const auto list = list_text(members, bytes.data()))
        return fmt::format("{}, values: [{}]}}", text, *list);
    }
    return fmt::format("{}, file: {}{}}}", text, store_(bytes), partial ? ", repeat: true" : "");
  }

  const RecordedLaunch& recorded_;
  const Launch& launch_;
  const std::vector<Parameter>& parameters_;
  const StoreContents& store_;
  std::vector<std::string> owners_;  // the entry that describes each allocation
  std::string parents_;              // entries for buffers of which the kernel takes only parts
  std::vector<std::string> outputs_;
  std::vector<std::string> assumptions_;
  bool repeats_ = false;
};

}  // namespace

std::string workload_text(const RecordedLaunch& recorded, const Signature& signature,
                          const std::string& source_path, const StoreContents& store) {
  return Writer(recorded, signature, store).text(source_path);
}

}  // namespace clmodel
