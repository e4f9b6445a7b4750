#include <fmt/format.h>

#include <iostream>

#include "cli/skeleton/skeleton.h"
#include "model/files.h"

namespace clmodel {
namespace {

class InitCommand : public Command {
 public:
  Options options() override {
    return launch_.options() +
           Options{{.names = "KERNEL.cl", .target = &source_, .help = "An OpenCL C file", .required = true},
                   {"--param", &params_, "NAME=VALUE", "A macro that the kernel needs"},
                   {"-o,--output", &output_, "FILE",
                    "Where to write, or - for standard output; default: KERNEL.yaml"},
                   {"--force", &force_, "", "Replace the file if it exists"}};
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel init blur.cl", "clmodel init blur.cl --global 1920,1080 --param RADIUS=2 -o -"};
  }

  ExitStatus run() override {
    using std::filesystem::path;
    const path output = output_.empty() ? path(source_).replace_extension(".yaml") : path(output_);
    const std::string text = workload_skeleton(source_, output.parent_path(), launch_, params_);
    if (output == "-") {
      std::cout << text;
    } else {
      write_file(output.string(), text, force_ ? Existing::Replace : Existing::Refuse);
      std::cerr << fmt::format("Wrote {0}. Check its guesses, then: clmodel predict {0} --device NAME\n",
                               output.string());
    }
    return ExitStatus::Success;
  }

 private:
  LaunchOptions launch_;
  std::string source_;
  std::vector<std::string> params_;
  std::string output_;
  bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_init_command() { return std::make_unique<InitCommand>(); }

}  // namespace clmodel
