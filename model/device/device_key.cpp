#include "model/device/device_key.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <type_traits>

#include "model/error.h"
#include "model/text.h"

namespace clmodel {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

template <class Value>
concept Worded = std::is_enum_v<Value> || std::is_same_v<Value, bool>;

// The slots that hold numbers come first, in the order of Unit.
constexpr std::size_t unit_count = static_cast<std::size_t>(Unit::Rate) + 1;
static_assert(std::is_same_v<std::variant_alternative_t<unit_count - 1, Slot>, Rate*>);

std::optional<std::size_t> find_word(std::span<const std::string_view> words, std::string_view text) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (equal_ignoring_case(words[i], text)) return i;
  }
  return std::nullopt;
}

std::size_t level_named(const Device& device, const std::string& name) {
  if (const auto level = find_level(device, name)) return *level;
  std::vector<std::string> known;
  known.reserve(device.levels.size());
  for (const MemoryLevel& level : device.levels) known.push_back(level.name);
  throw InputError(fmt::format("there is no memory level '{}'{}", name, did_you_mean(name, known)));
}

DeviceKey existing_key(const Device& device, std::string_view name) {
  if (auto key = DeviceKey::find(device, name)) return *std::move(key);
  std::vector<std::string> known;
  for (const DeviceKey& key : DeviceKey::all(device)) known.push_back(key.name());
  throw InputError(fmt::format("unknown device key '{}'{} (`clmodel devices keys` lists them)", name,
                               did_you_mean(name, known)));
}

}  // namespace

std::optional<std::size_t> find_level(const Device& device, std::string_view name) {
  for (std::size_t i = 0; i < device.levels.size(); ++i) {
    if (equal_ignoring_case(device.levels[i].name, name)) return i;
  }
  return std::nullopt;
}

double at_clock(Amount amount, Unit unit, Hertz clock) {
  if (amount.timed == 0) return amount.plain;
  return amount.plain + (unit == Unit::Delay ? amount.timed * clock.value : amount.timed / clock.value);
}

DeviceKey::DeviceKey(const Device& device, const Field& field, std::size_t index)
    : field_(&field), index_(index), type_(slot(device).index()), name_(field.name) {
  if (field.scope == Scope::Pipe) name_ = fmt::format("pipes.{}.{}", word_for(OpClass(index)), field.name);
  if (field.scope == Scope::Level) name_ = device.levels[index].name + "." + name_;
  std::visit(Overloaded{[&]<Worded Value>(Value* value) { words_ = names_of(*value); }, [](auto*) {}},
             slot(device));
}

DeviceKey::DeviceKey(const Device& device, std::string_view name) : DeviceKey(existing_key(device, name)) {}

std::optional<DeviceKey> DeviceKey::find(const Device& device, std::string_view name) {
  const auto dot = name.rfind('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const std::string_view owner = name.substr(0, dot);
  const auto pipe =
      owner.starts_with("pipes.") ? find_word(names_of(OpClass{}), owner.substr(6)) : std::nullopt;
  const auto level = find_level(device, owner);
  for (const Field& field : device_fields()) {
    const auto index = field.scope == Scope::Pipe ? pipe : field.scope == Scope::Level ? level : 0;
    if (index && field.name == (field.scope == Scope::Device ? name : name.substr(dot + 1))) {
      return DeviceKey(device, field, *index);
    }
  }
  return std::nullopt;
}

std::vector<DeviceKey> DeviceKey::all(const Device& device) {
  std::vector<DeviceKey> keys;
  const auto fields = device_fields();
  for (auto first = fields.begin(); first != fields.end();) {
    const Scope scope = first->scope;
    const auto last = std::find_if(first, fields.end(), [&](const Field& f) { return f.scope != scope; });
    const std::size_t owners = scope == Scope::Pipe    ? count_of<OpClass>
                               : scope == Scope::Level ? device.levels.size()
                                                       : 1;
    for (std::size_t index = 0; index < owners; ++index) {
      for (const Field& field : std::span(first, last)) keys.push_back({device, field, index});
    }
    first = last;
  }
  return keys;
}

Slot DeviceKey::slot(const Device& device) const { return field_->slot(const_cast<Device&>(device), index_); }

std::optional<Unit> DeviceKey::unit() const {
  return type_ < unit_count ? std::optional(static_cast<Unit>(type_)) : std::nullopt;
}

std::span<const std::string_view> DeviceKey::words() const { return words_; }

bool DeviceKey::is_list() const { return type_ > Slot(static_cast<std::string*>(nullptr)).index(); }

std::string DeviceKey::text(const Device& device) const {
  if (unit()) return format_amount(amount(device), *unit());
  return std::visit(Overloaded{[]<Worded Value>(Value* value) { return std::string(word_for(*value)); },
                               [](std::string* value) { return *value; },
                               [&](auto*) { return fmt::format("{}", fmt::join(list(device), " ")); }},
                    slot(device));
}

void DeviceKey::set_text(Device& device, std::string_view text) const {
  if (unit()) return set(device, parse(text));
  const auto set_word = [&]<Worded Value>(Value* value) {
    const auto word = find_word(words_, text);
    if (!word) {
      throw InputError(fmt::format("{}: '{}' is not one of: {}", name_, text, fmt::join(words_, ", ")));
    }
    *value = static_cast<Value>(*word);
  };
  const auto set_items = [&](auto*) {
    std::vector<std::string> items;
    for (const auto item : split(text, ' ')) {
      if (!item.empty()) items.emplace_back(item);
    }
    set_list(device, items);
  };
  std::visit(Overloaded{set_word, [&](std::string* value) { *value = text; }, set_items}, slot(device));
}

std::vector<std::string> DeviceKey::list(const Device& device) const {
  const Slot place = slot(device);
  if (const auto* words = std::get_if<std::vector<std::string>*>(&place)) return **words;
  std::vector<std::string> names;
  for (const std::size_t level : *std::get<Path*>(place)) names.push_back(device.levels[level].name);
  return names;
}

void DeviceKey::set_list(Device& device, const std::vector<std::string>& items) const {
  const Slot place = slot(device);
  if (const auto* words = std::get_if<std::vector<std::string>*>(&place)) {
    **words = items;
    return;
  }
  Path path;
  for (const std::string& name : items) path.push_back(level_named(device, name));
  *std::get<Path*>(place) = path;
}

Amount DeviceKey::amount(const Device& device) const {
  return std::visit(
      Overloaded{[](unsigned* count) { return Amount{double(*count)}; },
                 [](double* number) { return Amount{*number}; },
                 []<class U, class N>(Quantity<U, N>* quantity) { return Amount{double(quantity->value)}; },
                 [](Delay* delay) { return Amount{delay->cycles.value, delay->seconds.value}; },
                 []<class U>(Throughput<U>* rate) { return Amount{rate->per_cycle, rate->per_second}; },
                 [&](auto*) -> Amount { throw InputError(name_ + " is not a number"); }},
      slot(device));
}

bool DeviceKey::allows(Amount amount) const {
  const Bounds& bounds = field_->bounds;
  const double number = at_clock(amount, *unit(), Hertz{1e9});
  if (number == 0 && bounds.or_zero) return true;
  return number >= bounds.low && number <= bounds.high &&
         (!bounds.power_of_two || std::has_single_bit(static_cast<std::uint64_t>(number)));
}

void DeviceKey::check(Amount amount) const {
  if (allows(amount)) return;
  const Bounds& bounds = field_->bounds;
  throw InputError(fmt::format("{} is {}, but must be {}{}from {} to {}", name_,
                               format_amount(amount, *unit()), bounds.or_zero ? "0 or " : "",
                               bounds.power_of_two ? "a power of two " : "",
                               format_amount({bounds.low}, *unit()), format_amount({bounds.high}, *unit())));
}

Amount DeviceKey::parse(std::string_view text) const {
  Amount amount;
  try {
    amount = parse_amount(text, *unit());
  } catch (const InputError& error) {
    throw InputError(name_ + ": " + error.what());
  }
  check(amount);
  return amount;
}

void DeviceKey::set(Device& device, Amount amount) const {
  if (unit() == Unit::Count || unit() == Unit::Size) amount = rounded(amount, *unit());
  check(amount);
  std::visit(
      Overloaded{[&](unsigned* count) { *count = static_cast<unsigned>(amount.plain); },
                 [&](double* number) { *number = amount.plain; },
                 [&]<class U, class N>(Quantity<U, N>* quantity) { quantity->value = N(amount.plain); },
                 [&](Delay* delay) { *delay = {{amount.plain}, {amount.timed}}; },
                 [&]<class U>(Throughput<U>* rate) { *rate = {amount.plain, amount.timed}; }, [](auto*) {}},
      slot(device));
}

std::optional<std::pair<Amount, Amount>> DeviceKey::range(const Device& device) const {
  const auto entry = device.provenance.find(name_);
  if (!unit() || entry == device.provenance.end() || !entry->second.range) return std::nullopt;
  const auto& [low, high] = *entry->second.range;
  return std::pair(parse_amount(low, *unit()), parse_amount(high, *unit()));
}

void DeviceKey::mark(Device& device, Basis basis, std::string source,
                     std::optional<std::pair<Amount, Amount>> range) const {
  Provenance& provenance = device.provenance[name_] = {basis, std::move(source)};
  if (range) provenance.range = {format_amount(range->first, *unit()), format_amount(range->second, *unit())};
}

}  // namespace clmodel
