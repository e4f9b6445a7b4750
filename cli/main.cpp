#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <new>

#include "cli/command.h"
#include "model/error.h"
#include "model/text.h"

namespace clmodel {

// Each is defined in the file of its name.
std::unique_ptr<Command> make_predict_command();
std::unique_ptr<Command> make_advise_command();
std::unique_ptr<Command> make_measure_command();
std::unique_ptr<Command> make_fit_command();
std::unique_ptr<Command> make_validate_command();
std::unique_ptr<Command> make_capture_command();
std::unique_ptr<Command> make_init_command();
std::unique_ptr<Command> make_devices_command();

namespace {

struct CommandEntry {
  std::string name;
  std::string summary;
  std::unique_ptr<Command> command;
};

std::vector<CommandEntry> all_commands() {
  std::vector<CommandEntry> table;
  const auto add = [&](const char* name, std::unique_ptr<Command> command, const char* summary) {
    table.push_back({name, summary, std::move(command)});
  };
  add("predict", make_predict_command(), "Time, rank and cause for every strategy of every case");
  add("advise", make_advise_command(), "Price placements and group sizes that are not written yet");
  add("measure", make_measure_command(), "Time workloads on an OpenCL device");
  add("fit", make_fit_command(), "Run the probes on an OpenCL device and write its device file");
  add("validate", make_validate_command(), "Score predictions against measurements");
  add("capture", make_capture_command(), "Record a running program's launches as workloads");
  add("init", make_init_command(), "Write a workload skeleton from a kernel's signature");
  add("devices", make_devices_command(), "List, show and import device files");
  return table;
}

std::string examples_text(const std::vector<std::string>& examples) {
  return fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

void declare(CLI::App& parser, const Option& option) {
  CLI::Option* declared = std::visit(
      [&]<class Value>(Value* target) {
        if constexpr (std::is_same_v<Value, bool>) {
          return parser.add_flag(option.names, *target, option.help);
        } else {
          return parser.add_option(option.names, *target, option.help);
        }
      },
      option.target);
  declared->required(option.required)->type_name(option.value_name);
  // `--device a b.yaml` leaves b.yaml to be a workload.
  if (declared->nonpositional()) declared->allow_extra_args(false);
  if (!option.choices.empty()) declared->transform(CLI::IsMember(option.choices, CLI::ignore_case));
}

ExitStatus dispatch(int argc, char** argv) {
  CLI::App parser("Predicts which OpenCL memory strategy is fastest on a device, and why.", "clmodel");
  parser.set_version_flag("--version", "clmodel " CLMODEL_VERSION);
  parser.require_subcommand(0, 1);
  const std::vector<CommandEntry> commands = all_commands();
  std::vector<std::string> names;
  std::vector<std::string> examples;
  for (const auto& [name, summary, command] : commands) {
    CLI::App& subparser = *parser.add_subcommand(name, summary)->footer(examples_text(command->examples()));
    for (const Option& option : command->options()) declare(subparser, option);
    names.push_back(name);
    examples.push_back(command->examples().front());
  }
  parser.footer(examples_text(examples) + "\n\n`clmodel COMMAND --help` shows a command's options.");
  if (argc > 1 && argv[1][0] != '-' && std::ranges::count(names, argv[1]) == 0) {
    throw InputError(fmt::format("unknown command '{}'{}", argv[1], did_you_mean(argv[1], names)));
  }
  try {
    parser.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return parser.exit(error) == 0 ? ExitStatus::Success : ExitStatus::BadInput;
  }
  for (const CommandEntry& entry : commands) {
    if (parser.got_subcommand(entry.name)) return entry.command->run();
  }
  std::cerr << parser.help();
  return ExitStatus::BadInput;
}

ExitStatus report(std::string_view cause, ExitStatus status) {
  std::cout.flush();
  std::cerr << "clmodel: " << cause << '\n';
  return status;
}

ExitStatus run(int argc, char** argv) {
  try {
    const ExitStatus status = dispatch(argc, argv);
    return std::cout.flush() ? status : report("cannot write to standard output", ExitStatus::BadInput);
  } catch (const RunnerError& error) {
    return report(error.what(), ExitStatus::RunnerFailure);
  } catch (const std::bad_alloc&) {
    return report("out of memory", ExitStatus::BadInput);
  } catch (const std::exception& error) {
    return report(error.what(), ExitStatus::BadInput);
  }
}

}  // namespace
}  // namespace clmodel

int main(int argc, char** argv) { return static_cast<int>(clmodel::run(argc, argv)); }
