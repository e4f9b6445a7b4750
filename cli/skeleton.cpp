#include "cli/skeleton.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/files.h"
#include "model/text.h"
#include "model/workload/arguments.h"
#include "model/workload/names.h"
#include "model/workload/options.h"
#include "model/workload/transfers.h"
#include "model/yaml.h"
#include "sim/compile/compiler.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

Settings assignments(const std::string& option, const Words& texts) {
  Settings settings;
  for (const std::string& text : texts) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw InputError({option}, fmt::format("expected NAME=VALUE, not '{}'", text));
    settings.push_back(
        {std::string(trim(text.substr(0, equals))), std::string(trim(text.substr(equals + 1))), {option}});
  }
  return settings;
}

// `1920,1080`, `1920x1080` or `round_up(W,16),H`.
Words sizes_in(std::string text) {
  if (text.find_first_not_of("0123456789x") == std::string::npos) std::ranges::replace(text, 'x', ',');
  Words sizes(text.empty() ? 0 : 1);
  int depth = 0;
  for (const char c : text) {
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    if (c == ',' && depth == 0)
      sizes.emplace_back();
    else
      sizes.back() += c;
  }
  return sizes;
}

std::string list_of(Words items) {
  for (std::string& item : items) item = yaml_scalar(item);
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string product_of(Words sizes) {
  for (std::string& size : sizes) {
    if (sizes.size() > 1 && size.find_first_of("+-/%<>") != std::string::npos)
      size = fmt::format("({})", size);
  }
  return yaml_scalar(fmt::to_string(fmt::join(sizes, " * ")));
}

struct KernelFacts {
  unsigned dimensions = 1;
  bool cooperates = false;  // so the group size is part of its design
};

KernelFacts facts_of(const Program& program) {
  KernelFacts facts;
  for (const Instruction& instruction : program.values) {
    facts.cooperates |= instruction.opcode == Opcode::Barrier;
    if (instruction.opcode != Opcode::WorkItem || instruction.operands.empty()) continue;
    const Instruction& dimension = program.values[instruction.operands[0]];
    if (dimension.opcode == Opcode::Constant && dimension.immediate < 3) {
      facts.dimensions = std::max(facts.dimensions, static_cast<unsigned>(dimension.immediate) + 1);
    }
  }
  for (const Parameter& parameter : program.signature.parameters)
    facts.cooperates |= parameter.space == AddressSpace::Local;
  return facts;
}

// Sizes go by their customary names; anything else is 1.
std::string guess_value(const Parameter& parameter, const Words& global) {
  if (parameter.members.empty())
    return fmt::format("{{bytes: \"{}\"}}", std::string(2 * parameter.size, '0'));
  if (parameter.members.size() > 1 || is_floating(parameter.members[0].element) || parameter.size < 4)
    return "1";
  const std::string name = lower_case(parameter.name);
  const auto is = [&](const char* letter, std::initializer_list<const char*> words) {
    return name == letter ||
           std::ranges::any_of(words, [&](const char* word) { return name.find(word) != std::string::npos; });
  };
  if (is("", {"offset"})) return "0";
  if (is("w", {"width", "cols", "pitch"})) return yaml_scalar(global[0]);
  if (is("h", {"height", "rows"})) return global.size() > 1 ? yaml_scalar(global[1]) : "1";
  if (is("n", {"count", "size", "len", "num"})) return yaml_scalar(global[0]);
  return "1";
}

std::string guess_argument(const Parameter& parameter, const Words& global, const Words& local,
                           const std::string& count) {
  const bool is_input = parameter.is_const || parameter.space == AddressSpace::Constant;
  const std::string fill = is_input ? ", fill: random" : "";
  if (parameter.kind == ParameterKind::Value) return guess_value(parameter, global);
  if (parameter.kind == ParameterKind::Sampler) return "CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST";
  if (parameter.kind == ParameterKind::Image) {
    Words sizes = global;
    sizes.resize(dimensions_of(parameter.image_kind), "1");
    return fmt::format("{{image: {}, format: RGBA unorm_int8{}}}", list_of(sizes), fill);
  }
  if (parameter.space == AddressSpace::Local)
    return fmt::format("{{count: {}}}", count.empty() ? product_of(local) : count);
  const std::string elements = !count.empty()                              ? count
                               : parameter.space == AddressSpace::Constant ? "1024"
                                                                           : product_of(global);
  // Wide integers are often indices, so they stay within the range.
  const auto element = element_of(parameter);
  const bool may_index = is_input && element && !is_floating(*element) && size_of(*element) >= 4;
  return fmt::format("{{count: {}{}{}}}", elements, fill,
                     may_index ? fmt::format(", range: [0, {}]", product_of(global)) : "");
}

class Skeleton {
 public:
  Skeleton(const fs::path& source, const LaunchOptions& given, const Words& params)
      : path_(source),
        given_(given),
        arguments_(assignments("--arg", given.arguments)),
        params_(assignments("--param", params)) {
    source_ = {{{source.string(), read_text_file(source.string())}},
               option_words({given.build_options, {"--options"}}, {}),
               given.kernel};
    for (Setting& param : params_) {
      param.value.resize(std::min(
          {param.value.find(','), param.value.find(".."), param.value.size()}));  // a sweep's first value
      source_.options.push_back(fmt::format("-D{}={}", param.name, param.value));
    }
    if (given.kernel.empty()) signatures_ = compiler_.kernels(source_, {});
    if (signatures_.empty())
      signatures_ = {compiler_.signature(source_, {})};  // or the reason why there is none
    Words known;
    for (const Signature& signature : signatures_)
      std::ranges::copy(names_of(signature.parameters), std::back_inserter(known));
    for (const Setting& argument : arguments_) {
      if (std::ranges::count(known, argument.name) != 0) continue;
      throw InputError(argument.where, fmt::format("no kernel takes an argument '{}'{}", argument.name,
                                                   did_you_mean(argument.name, known)));
    }
  }

  std::string text(const fs::path& folder, bool with_assumptions) {
    std::string body = signatures_.size() > 1 ? "strategies:\n" : "";
    for (const Signature& signature : signatures_) {
      if (signatures_.size() > 1) body += fmt::format("  {}:\n", yaml_scalar(signature.kernel));
      body += launch_text(signature, signatures_.size() > 1 ? "    " : "");
    }
    std::string text = fmt::format(
        "format: 1\nsource: {}\n",
        yaml_scalar((fs::proximate(fs::absolute(path_).parent_path(), folder.empty() ? "." : folder) /
                     path_.filename())
                        .lexically_normal()
                        .string()));
    if (!given_.build_options.empty()) {
      Words options = option_words({given_.build_options}, fs::current_path());
      for (std::string& option : options) {
        if (option.find(' ') != std::string::npos) option = fmt::format("\"{}\"", option);
      }
      text += fmt::format("options: {}\n", yaml_scalar(fmt::to_string(fmt::join(options, " "))));
    }
    Words params;
    for (const Setting& param : params_)
      params.push_back(fmt::format("{}: {}", yaml_scalar(param.name), yaml_scalar(param.value)));
    text += fmt::format(
        "# Each parameter is a macro in the kernel and a name in expressions.\nparams: {{{}}}\n{}",
        fmt::join(params, ", "), body);
    if (with_assumptions && !assumptions_.empty()) {
      text += fmt::format("assumptions: {}\n", yaml_scalar(fmt::to_string(fmt::join(assumptions_, "; "))));
    }
    if (with_assumptions) return text;
    return text +
           "# To compare kernels, list them as `strategies: {NAME: {kernel: ...}}`.\n"
           "# To try other sizes, list them as `cases: [{NAME: VALUE}, ...]`.\n";
  }

 private:
  // A name that the code does not use, since its macro would change the code.
  std::string size_parameter(std::string name, const char* value) {
    const auto used = names_in(source_.files[0].text);
    while (find_named(params_, name) == nullptr && std::ranges::count(used, name) != 0) name += '_';
    if (find_named(params_, name) == nullptr) {
      params_.push_back({name, value});
      assumptions_.push_back(fmt::format("{} = {}", name, value));
    }
    return name;
  }

  Words guess_global(unsigned dimensions) {
    if (dimensions == 1) return {size_parameter("N", "65536")};
    if (dimensions == 2) return {size_parameter("W", "1024"), size_parameter("H", "1024")};
    return {size_parameter("X", "128"), size_parameter("Y", "128"), size_parameter("Z", "64")};
  }

  std::string launch_text(const Signature& signature, const std::string& indent) {
    KernelSource source = source_;
    source.kernel = signature.kernel;
    const KernelFacts facts = facts_of(compiler_.compile(source, {})->optimised);
    std::string text;
    const auto add = [&](std::string_view margin, const std::string& key, const std::string& value,
                         bool guessed, std::string comment) {
      if (guessed) {
        const std::string assumption = fmt::format("{}: {}", key, value);
        if (std::ranges::count(assumptions_, assumption) == 0) assumptions_.push_back(assumption);
        comment += comment.empty() ? "a guess" : "; a guess";
      }
      text += fmt::format("{}{}{}: {}{}{}\n", indent, margin, yaml_scalar(key), value,
                          comment.empty() ? "" : "  # ", comment);
    };
    add("", "kernel", yaml_scalar(signature.kernel), false, "");
    const Words global = given_.global.empty() ? guess_global(facts.dimensions) : sizes_in(given_.global);
    add("", "global", list_of(global), given_.global.empty(), "");

    Words local = sizes_in(given_.local);
    const bool guesses_local = local.empty() && !signature.required_group_size && facts.cooperates;
    if (guesses_local) local = global.size() == 1 ? Words{"64"} : Words{"8", "8", "1"};
    if (local.empty() && signature.required_group_size) {
      for (const std::uint64_t size : *signature.required_group_size) local.push_back(std::to_string(size));
    }
    if (given_.local.empty() && !local.empty()) local.resize(global.size(), "1");
    if (local.empty())
      text += indent + "# Without `local: [...]`, the driver picks the group size.\n";
    else
      add("", "local", list_of(local), guesses_local, "");

    text += indent + "args:\n";
    Words outputs;
    for (const Parameter& parameter : signature.parameters) {
      const Setting* given = find_named(arguments_, parameter.name);
      const bool is_pointer = parameter.kind == ParameterKind::Pointer;
      const bool is_count = given != nullptr && is_pointer && !given->value.starts_with('{');
      const bool guessed = given == nullptr || (is_count && parameter.space != AddressSpace::Local);
      add("  ", parameter.name,
          given == nullptr || is_count
              ? guess_argument(parameter, global, local, is_count ? yaml_scalar(given->value) : "")
              : given->value,
          guessed, parameter.type_name);
      if (may_write(parameter)) outputs.push_back(parameter.name);
    }
    if (!outputs.empty() && signatures_.size() == 1)
      add("", "outputs", list_of(outputs), false, "on which strategies must agree");
    return text;
  }

  fs::path path_;
  const LaunchOptions& given_;
  Settings arguments_;
  Settings params_;
  Compiler compiler_;
  KernelSource source_;
  std::vector<Signature> signatures_;
  Words assumptions_;
};

}  // namespace

Options LaunchOptions::options() {
  return {
      {"--kernel", &kernel, "NAME", "Of a .cl file: the kernel; default: each of them"},
      {"--global", &global, "SIZES", "Of a .cl file: the global size, as in 1920,1080"},
      {"--local", &local, "SIZES", "Of a .cl file: the group size"},
      {"--arg", &arguments, "NAME=VALUE",
       "Of a .cl file: a scalar's value, a pointer's count, or an entry as in a workload"},
      {"--options", &build_options, "TEXT", "Of a .cl file: build options, as in --options='-D RADIUS=2'"}};
}

std::string workload_skeleton(const fs::path& source, const fs::path& folder, const LaunchOptions& given,
                              const Words& params) {
  return Skeleton(source, given, params).text(folder, false);
}

WorkloadPtr assumed_workload(const fs::path& source, const LaunchOptions& given, const Words& params) {
  return parse_workload(Skeleton(source, given, params).text(source.parent_path(), true),
                        source.string() + " (assumed launch)");
}

}  // namespace clmodel
