// Binds a row to its kernels' signatures.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/text.h"
#include "model/workload/arguments.h"

namespace clmodel {
namespace {

constexpr std::int64_t most_work_items = std::int64_t{1} << 40;

// Macros that the code cannot see are left out, so that cases which differ only in size share a build.
KernelSource source_of(const Step& step, const ParameterScope& scope) {
  KernelSource source{.options = step.options, .kernel = step.kernel->text};
  for (const auto& part : step.sources) source.files.push_back(part->file);
  std::vector<std::string> bodies;
  std::string other_macros = fmt::to_string(fmt::join(step.options, " "));
  for (const Setting& setting : scope.settings())
    other_macros += ' ' + bodies.emplace_back(scope.macro_body(setting));
  const auto in_macros = names_in(other_macros);
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    const std::string& name = scope.settings()[i].name;
    if (std::ranges::any_of(step.sources, [&](const auto& part) { return part->may_see(name); }) ||
        std::ranges::count(in_macros, name) > 0) {
      source.options.push_back(fmt::format("-D{}={}", name, bodies[i]));
    }
  }
  return source;
}

Size3 sizes_of(const std::vector<Text>& texts, const Step& step, const char* key, std::int64_t least,
               const ParameterScope& scope) {
  if (texts.size() != step.global.size()) {
    throw InputError(texts[0].where, fmt::format("'{}' has {} sizes, but 'global' has {}", key, texts.size(),
                                                 step.global.size()));
  }
  Size3 sizes;
  sizes.fill(least);
  std::int64_t room = most_work_items;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::int64_t size = scope.integer(texts[i], fmt::format("'{}'", key), least, room);
    sizes.at(i) = size;
    if (least > 0) room /= size;
  }
  return sizes;
}

Range range_of(const Step& step, const Signature& signature, const ParameterScope& scope) {
  Range range{.dimensions = static_cast<unsigned>(step.global.size()),
              .global = sizes_of(step.global, step, "global", 1, scope)};
  if (!step.offset.empty()) range.offset = sizes_of(step.offset, step, "offset", 0, scope);
  const auto& required = signature.required_group_size;
  range.local = step.local.empty() ? required : sizes_of(step.local, step, "local", 1, scope);
  if (!range.local) return range;
  const Location& where = (step.local.empty() ? step.global : step.local)[0].where;
  if (required && required != range.local) {
    throw InvalidGroupSize(where, fmt::format("{} requires groups of {}, not {}", signature.kernel,
                                              fmt::join(*required, "x"), fmt::join(*range.local, "x")));
  }
  for (std::size_t i = 0; i < 3; ++i) {
    if (range.global.at(i) % range.local->at(i) == 0) continue;
    const std::string written = i < step.local.size() ? step.local[i].text : "";
    const bool is_named = !written.empty() && !parse_number(written);
    throw InvalidGroupSize(
        where, fmt::format("the global size {0} is no multiple of the local size {1}{2}; "
                           "choose one that divides it, or launch round_up({0}, {1})",
                           range.global.at(i), range.local->at(i), is_named ? " (" + written + ")" : ""));
  }
  return range;
}

// Constant arguments keep their sizes, which count against a limit.
void pad(Launch& launch, std::uint64_t padding) {
  const auto grows = [](const Allocation& allocation) {
    return !allocation.image && allocation.contents.count > 0 && allocation.contents.fill != Fill::Cycle;
  };
  padding = (padding + 7) / 8 * 8;
  for (Allocation& allocation : launch.allocations) {
    if (grows(allocation)) allocation.contents.count += padding / size_of(allocation.contents.element);
  }
  for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
    const Parameter& parameter = launch.signature.parameters[i];
    const bool is_global =
        parameter.kind == ParameterKind::Pointer && parameter.space == AddressSpace::Global;
    if (is_global && grows(launch.allocations[launch.arguments[i].allocation]))
      launch.arguments[i].bytes += padding;
  }
}

class Binder {
 public:
  Binder(const Row& row, const SignatureOf& signature_of)
      : row_(row), strategy_(strategy_of(row)), signature_of_(signature_of) {}

  Candidate bind() {
    const Workload& workload = *row_.workload;
    Candidate candidate{.workload = workload.name,
                        .params = row_.params(),
                        .strategy = row_.strategy,
                        .tolerance = strategy_.tolerance,
                        .calls = workload.calls,
                        .assumptions = workload.assumptions};
    for (const Step& step : strategy_.steps) candidate.steps.push_back(launch_of(step));
    if (workload.padding > 0) {
      for (Launch& launch : candidate.steps) pad(launch, workload.padding);
    }
    for (const Step& step : strategy_.steps) {
      for (const ArgumentEntry& entry : step.args) check_taken(entry, candidate);
    }
    candidate.outputs = allocation_names(strategy_.outputs);
    if (strategy_.inputs) candidate.inputs = allocation_names(*strategy_.inputs);
    return candidate;
  }

 private:
  [[nodiscard]] ParameterScope scope_of(const Step& step) const {
    return ParameterScope(merged(step.params, row_.settings));
  }

  Launch launch_of(const Step& step) {
    const ParameterScope scope = scope_of(step);
    Launch launch{.where = step.kernel->where, .source = source_of(step, scope)};
    launch.signature = signature_of_(launch.source);
    launch.range = range_of(step, launch.signature, scope);
    for (const Parameter& parameter : launch.signature.parameters) {
      const ArgumentEntry& entry = entry_for(parameter, step, launch.signature);
      if (parameter.kind == ParameterKind::Value || parameter.kind == ParameterKind::Sampler) {
        launch.arguments.push_back({.value = value_of(entry, parameter, scope)});
      } else if (parameter.space != AddressSpace::Local) {
        launch.arguments.push_back(memory_argument(entry, parameter, step, scope, launch));
      } else if (entry.has_contents()) {
        throw InputError(entry.where,
                         fmt::format("'{}' is in local memory, which the host cannot fill", entry.name));
      } else {
        launch.arguments.push_back({.bytes = counted_bytes(entry, parameter, scope)});
      }
    }
    return launch;
  }

  static const ArgumentEntry& entry_for(const Parameter& parameter, const Step& step,
                                        const Signature& signature) {
    if (const ArgumentEntry* entry = find_named(step.args, parameter.name)) return *entry;
    const std::string cause = fmt::format("missing argument '{}' ({}) of {}", parameter.name,
                                          parameter.type_name, signature.kernel);
    for (const ArgumentEntry& entry : step.args) {
      const std::string hint = did_you_mean(entry.name, {parameter.name});
      if (find_named(signature.parameters, entry.name) == nullptr && hint.ends_with('?')) {
        throw InputError(entry.where, fmt::format("{}, which takes no '{}'{}", cause, entry.name, hint));
      }
    }
    throw InputError(step.kernel->where, cause + "; add it under 'args'");
  }

  // Names refer to the strategy's entries before the step's own, so that a step can swap two buffers.
  [[nodiscard]] const ArgumentEntry& owner_of(const ArgumentEntry& entry, const Step& step) const {
    const ArgumentEntry* owner = &entry;
    for (std::size_t hops = 0; const Text* target = owner->target(); ++hops) {
      if (hops > 0 && (owner->offset || owner->count)) {
        throw InputError(entry.where,
                         fmt::format("'{}' is itself part of a buffer; name that buffer", owner->name));
      }
      if (hops > step.args.size())
        throw InputError(entry.where, fmt::format("'{}' is an alias of itself", entry.name));
      const ArgumentEntry* next = find_named(strategy_.shared.args, target->text);
      if (next == nullptr) next = find_named(step.args, target->text);
      if (next == nullptr && !owner->alias)
        break;  // a number where a buffer belongs, which has its own message
      if (next == nullptr) {
        throw InputError(target->where, fmt::format("no argument '{}'{}", target->text,
                                                    did_you_mean(target->text, names_of(step.args))));
      }
      owner = next;
    }
    return *owner;
  }

  const Allocation& allocation_for(const ArgumentEntry& owner, const Parameter& parameter,
                                   const Signature& signature, const ParameterScope& scope) {
    const auto same = [&](const auto& made) {
      return made.first->name == owner.name && made.first->where == owner.where;
    };
    if (const auto made = std::ranges::find_if(allocations_, same); made != allocations_.end())
      return made->second;
    const Parameter* own = find_named(signature.parameters, owner.name);
    Allocation allocation =
        owner.absent
            ? Allocation{owner.name}
            : allocation_of(owner, own != nullptr && own->kind == parameter.kind ? *own : parameter, scope);
    // Two steps may each bring a buffer of their own under one name.
    if (std::ranges::any_of(allocations_, [&](const auto& made) { return made.second.name == owner.name; })) {
      allocation.name += fmt::format("#{}", allocations_.size());
    }
    return allocations_.emplace_back(&owner, std::move(allocation)).second;
  }

  Argument memory_argument(const ArgumentEntry& entry, const Parameter& parameter, const Step& step,
                           const ParameterScope& scope, Launch& launch) {
    const ArgumentEntry& owner = owner_of(entry, step);
    const Allocation& allocation = allocation_for(owner, parameter, launch.signature, scope);
    if (allocation.image.has_value() != (parameter.kind == ParameterKind::Image)) {
      throw InputError(entry.where, fmt::format("'{}' does not suit {}", owner.name, parameter.type_name));
    }
    received_[entry.name] = allocation.name;
    if (find_named(launch.allocations, allocation.name) == nullptr) launch.allocations.push_back(allocation);

    Argument argument{.allocation = static_cast<std::size_t>(find_named(launch.allocations, allocation.name) -
                                                             launch.allocations.data()),
                      .bytes = allocation.contents.bytes()};
    if (&entry == &owner) return argument;
    if (entry.offset) {
      const std::int64_t size = std::max(parameter.size, 1U);
      const auto last = (static_cast<std::int64_t>(argument.bytes) - 1) / size;
      argument.offset =
          size * scope.integer(*entry.offset, fmt::format("the offset of '{}'", entry.name), 0, last);
    }
    const std::uint64_t room = argument.bytes - argument.offset;
    argument.bytes = entry.count ? counted_bytes(entry, parameter, scope) : room;
    if (argument.bytes > room)
      throw InputError(entry.where, fmt::format("'{}' ends beyond '{}'", entry.name, owner.name));
    return argument;
  }

  // Whether a step of some other strategy takes the entry, or might.
  [[nodiscard]] bool takes(const Step& step, const std::string& name) const {
    if (row_.alone &&
        std::ranges::any_of(step.sources, [&](const auto& part) { return part->may_see(name); }))
      return true;
    try {
      const Signature signature = signature_of_(source_of(step, scope_of(step)));
      return find_named(signature.parameters, name) != nullptr;
    } catch (const InputError&) {
      return true;  // that strategy's own row reports this
    }
  }

  void check_taken(const ArgumentEntry& entry, const Candidate& candidate) const {
    for (const Launch& launch : candidate.steps) {
      if (find_named(launch.signature.parameters, entry.name) != nullptr) return;
    }
    const auto refers = [&](const ArgumentEntry& other) {
      return other.target() != nullptr && other.target()->text == entry.name;
    };
    for (const Strategy& strategy : row_.workload->strategies) {
      for (const Step& step : strategy.steps) {
        if (std::ranges::any_of(step.args, refers) || (&strategy != &strategy_ && takes(step, entry.name)))
          return;
      }
    }
    throw InputError(
        entry.where,
        fmt::format("no kernel takes an argument '{}'{}", entry.name,
                    did_you_mean(entry.name, names_of(candidate.steps[0].signature.parameters))));
  }

  // An argument that only other strategies take is passed over.
  [[nodiscard]] std::vector<std::string> allocation_names(const std::vector<Text>& arguments) const {
    std::vector<std::string> names;
    for (const Text& argument : arguments) {
      const ArgumentEntry* entry = find_named(strategy_.shared.args, argument.text);
      if (entry != nullptr && entry->absent) continue;
      const auto named = [&](const auto& made) { return made.second.name == argument.text; };
      if (std::ranges::any_of(allocations_, named))
        names.push_back(argument.text);
      else if (received_.contains(argument.text))
        names.push_back(received_.at(argument.text));
      else if (entry == nullptr || !entry->value.empty()) {
        std::vector<std::string> known;
        known.reserve(received_.size());
        for (const auto& [name, allocation] : received_) known.push_back(name);
        throw InputError(argument.where, fmt::format("'{}' is no buffer or image{}", argument.text,
                                                     did_you_mean(argument.text, known)));
      }
    }
    return names;
  }

  const Row& row_;
  const Strategy& strategy_;
  const SignatureOf& signature_of_;
  std::vector<std::pair<const ArgumentEntry*, Allocation>> allocations_;
  std::map<std::string, std::string> received_;  // the allocation that each parameter received last
};

}  // namespace

Candidate candidate_of(const Row& row, const SignatureOf& signature_of) {
  return Binder(row, signature_of).bind();
}

}  // namespace clmodel
