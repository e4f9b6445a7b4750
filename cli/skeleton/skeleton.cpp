#include "cli/skeleton/skeleton.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/skeleton/facts.h"
#include "cli/skeleton/plan.h"
#include "model/files.h"
#include "model/text.h"
#include "model/workload/description.h"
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

  // With comments, for the user to edit.
  std::string file_text(const fs::path& folder) {
    const std::vector<Plan> plans = planned();
    return text_of(plans, folder) +
           "# To compare kernels, list them as `strategies: {NAME: {kernel: ...}}`.\n"
           "# To try other sizes, list them as `cases: [{NAME: VALUE}, ...]`.\n";
  }

  WorkloadPtr loaded() {
    const std::vector<Plan> plans = planned();
    return parse(text_of(plans, path_.parent_path()) +
                 fmt::format("assumptions: {}\n", yaml_list(assumptions_of(plans, size_guesses_))));
  }

 private:
  [[nodiscard]] WorkloadPtr parse(const std::string& text) const {
    return parse_workload(text, path_.string() + " (assumed launch)");
  }

  [[nodiscard]] std::string text_of(const std::vector<Plan>& plans, const fs::path& folder) const {
    const fs::path source =
        fs::proximate(fs::absolute(path_).parent_path(), folder.empty() ? "." : folder) / path_.filename();
    std::string text =
        fmt::format("format: 1\nsource: {}\n", yaml_scalar(source.lexically_normal().string()));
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
    return text +
           fmt::format(
               "# Each parameter is a macro in the kernel and a name in expressions.\nparams: {{{}}}\n{}",
               fmt::join(params, ", "), launches_text(plans));
  }

  // A name that the code does not use, since its macro would change the code.
  std::string size_parameter(std::string name, const char* value) {
    const auto used = names_in(source_.files[0].text);
    while (find_named(params_, name) == nullptr && std::ranges::count(used, name) != 0) name += '_';
    if (find_named(params_, name) == nullptr) {
      params_.push_back({name, value});
      size_guesses_.push_back(fmt::format("{} = {}", name, value));
    }
    return name;
  }

  Words guess_global(unsigned dimensions) {
    if (dimensions == 1) return {size_parameter("N", "65536")};
    if (dimensions == 2) return {size_parameter("W", "1024"), size_parameter("H", "1024")};
    return {size_parameter("X", "128"), size_parameter("Y", "128"), size_parameter("Z", "64")};
  }

  std::vector<Plan> planned() {
    std::vector<Plan> plans;
    for (const Signature& signature : signatures_) {
      KernelSource source = source_;
      source.kernel = signature.kernel;
      const std::shared_ptr<const CompiledKernel> kernel = compiler_.compile(source, {});
      plans.push_back(plan_for(signature, kernel->optimised));
    }
    return plans;
  }

  Plan plan_for(const Signature& signature, const Program& program) {
    const KernelFacts facts = facts_of(program);
    Plan plan{.kernel = signature.kernel,
              .global = given_.global.empty() ? guess_global(facts.dimensions) : sizes_in(given_.global),
              .local = sizes_in(given_.local),
              .guesses_global = given_.global.empty(),
              .guesses_local = given_.local.empty() && !signature.required_group_size && facts.cooperates};
    if (plan.guesses_local) plan.local = plan.global.size() == 1 ? Words{"64"} : Words{"8", "8"};
    if (plan.local.empty() && signature.required_group_size) {
      for (const std::uint64_t size : *signature.required_group_size)
        plan.local.push_back(std::to_string(size));
    }
    if (given_.local.empty() && !plan.local.empty()) plan.local.resize(plan.global.size(), "1");

    std::vector<bool> growing;
    for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
      const Parameter& parameter = signature.parameters[i];
      plan.arguments.push_back(argument_for(signature, i, facts.parameters[i], plan, 1));
      if (may_write(parameter) && facts.parameters[i].written) plan.outputs.push_back(parameter.name);
      growing.push_back(parameter.kind == ParameterKind::Pointer &&
                        find_named(arguments_, parameter.name) == nullptr);
    }
    const std::vector<std::uint64_t> growth = growth_for(plan, signature, program, growing);
    for (std::size_t i = 0; i < growth.size(); ++i) {
      if (growth[i] > 1) plan.arguments[i] = argument_for(signature, i, facts.parameters[i], plan, growth[i]);
    }
    return plan;
  }

  [[nodiscard]] std::vector<std::uint64_t> growth_for(const Plan& plan, const Signature& signature,
                                                      const Program& program,
                                                      const std::vector<bool>& growing) const {
    if (std::ranges::count(growing, true) == 0) return {};
    try {
      const Row row = rows_of({parse(text_of({plan}, path_.parent_path()))}).front();
      const Candidate candidate = candidate_of(row, [&](const KernelSource&) { return signature; });
      return growth_needed(program, candidate.steps.front(), growing);
    } catch (const InputError&) {
      return {};  // a prediction reports it, and `init` still has a file to write
    }
  }

  [[nodiscard]] PlannedArgument argument_for(const Signature& signature, std::size_t index, ParameterUse use,
                                             const Plan& plan, std::uint64_t growth) const {
    const Parameter& parameter = signature.parameters[index];
    const Setting* given = find_named(arguments_, parameter.name);
    const auto as = [&](std::string entry, Origin origin) {
      return PlannedArgument{parameter.name, parameter.type_name, std::move(entry), origin};
    };
    if (parameter.kind == ParameterKind::Pointer && (given == nullptr || !given->value.starts_with('{'))) {
      const std::string count = given != nullptr ? yaml_scalar(given->value)
                                                 : guess_count(parameter, plan.global, plan.local, growth);
      const bool all_given = given != nullptr && parameter.space == AddressSpace::Local;
      return as(guess_buffer(parameter, count, !use.written, plan.global),
                all_given ? Origin::Given : Origin::Guessed);
    }
    if (given != nullptr) return as(given->value, Origin::Given);
    if (parameter.kind == ParameterKind::Image)
      return as(guess_image(parameter, plan.global), Origin::Guessed);
    const Guess guess = guess_value(parameter, signature, plan.global);
    return as(guess.entry, guess.arbitrary && use.steers ? Origin::GuessedBlindly : Origin::Guessed);
  }

  fs::path path_;
  const LaunchOptions& given_;
  Settings arguments_;
  Settings params_;
  Compiler compiler_;
  KernelSource source_;
  std::vector<Signature> signatures_;
  Words size_guesses_;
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
  return Skeleton(source, given, params).file_text(folder);
}

WorkloadPtr assumed_workload(const fs::path& source, const LaunchOptions& given, const Words& params) {
  return Skeleton(source, given, params).loaded();
}

}  // namespace clmodel
