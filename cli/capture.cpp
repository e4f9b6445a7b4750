#include "validate/capture/capture.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <map>

#include "cli/command.h"
#include "cli/table.h"
#include "model/device/amount.h"
#include "validate/job/child_pipe.h"
#include "validate/measure/measure.h"

namespace clmodel {
namespace {

std::uint64_t size_given(std::string_view option, const std::string& text, std::uint64_t usual) {
  try {
    return text.empty() ? usual : static_cast<std::uint64_t>(parse_amount(text, Unit::Size).plain);
  } catch (const InputError& error) {
    throw InputError({std::string(option)}, error.what());
  }
}

// Standard output belongs to the program.
void summarise(const std::vector<CapturedLaunch>& launches, const std::string& folder) {
  constexpr std::size_t most_shown = 10;
  std::map<std::string, CapturedLaunch> by_kernel;
  CapturedLaunch total;
  for (const CapturedLaunch& launch : launches) {
    by_kernel[launch.kernel].kernel = launch.kernel;
    for (CapturedLaunch* sum : {&by_kernel[launch.kernel], &total}) {
      sum->calls += launch.calls;
      sum->time += launch.time * static_cast<double>(launch.calls);
    }
  }
  std::vector<CapturedLaunch> kernels;
  kernels.reserve(by_kernel.size());
  for (const auto& [name, sum] : by_kernel) kernels.push_back(sum);
  std::ranges::sort(kernels, std::greater{}, &CapturedLaunch::time);
  std::cerr << fmt::format("Captured {} calls of {} kernels as {} workloads in {}\n\n", total.calls,
                           kernels.size(), launches.size(), folder);
  kernels.resize(std::min(kernels.size(), most_shown));
  TableWriter table(std::cerr, Format::Table, {"kernel", "calls", "time", "share"});
  for (const CapturedLaunch& sum : kernels) {
    const double share = total.time.value > 0 ? sum.time / total.time : 0;
    table.add({sum.kernel, Cell(static_cast<double>(sum.calls), std::to_string(sum.calls)), sum.time,
               Cell(share, show_percent(share))});
  }
  table.finish();
}

// Libraries size their groups by the device, and a CPU driver allows far more than a GPU.
void warn_of_large_groups(const std::vector<CapturedLaunch>& launches) {
  constexpr std::uint64_t largest_on_gpus = 1024;
  const auto largest = std::ranges::max_element(launches, {}, &CapturedLaunch::group_size);
  if (largest == launches.end() || largest->group_size <= largest_on_gpus) return;
  std::cerr << fmt::format(
      "\n{} has groups of {} work-items, more than GPUs allow. On PoCL, capture again with\n"
      "POCL_MAX_WORK_GROUP_SIZE set to the GPU's limit.\n",
      largest->workload, largest->group_size);
}

std::string why_nothing(const Capture& result, const CaptureSettings& settings) {
  if (!result.left_out.empty()) return " that could be recorded";
  if (!settings.kernels.empty()) return " that --kernel matches";
  return "; it may have found no GPU. OpenCV takes a CPU driver only with OPENCV_OPENCL_DEVICE=:CPU:";
}

class CaptureCommand : public Command {
 public:
  Options options() override {
    return {
        {.names = "-o,--output",
         .target = &folder_,
         .value_name = "DIR",
         .help = "A new or empty folder for the workloads",
         .required = true},
        {"--kernel", &settings_.kernels, "PATTERN", "Record only kernels whose names match, as in 'gemm*'"},
        {"--max-buffer", &buffer_size_, "SIZE",
         "Record only this much of a buffer, and repeat it on replay; default: 64MB"},
        {"--max-size", &total_size_, "SIZE",
         "Record this much contents in all, then only 4 KB of each buffer; default: 1GB"},
        {"--max-launches", &settings_.launches, "N",
         "Record at most this many distinct launches; default: 1000"},
        {"--refuse-binaries", &settings_.refuse_binaries, "",
         "Reject program binaries of unknown source, so that a program with a cache builds again"},
        {.names = "PROGRAM",
         .target = &command_,
         .help = "The program and its arguments, after --",
         .required = true}};
  }

  [[nodiscard]] std::vector<std::string> examples() const override {
    return {"clmodel capture -o captured -- ./my-program input.png",
            "clmodel capture -o gemm --kernel 'Xgemm*' --max-buffer 1MB -- ./my-program"};
  }

  ExitStatus run() override {
    settings_.buffer_bytes = size_given("--max-buffer", buffer_size_, settings_.buffer_bytes);
    settings_.total_bytes = size_given("--max-size", total_size_, settings_.total_bytes);
    if (const auto cache = default_journal_folder(); !cache.empty())
      settings_.source_folder = std::filesystem::absolute(cache / "sources");
    const Capture result = capture(command_, folder_, settings_);

    for (const std::string& line : result.left_out) std::cerr << "clmodel: left out " << line << '\n';
    if (!result.launches.empty()) summarise(result.launches, folder_);
    warn_of_large_groups(result.launches);
    const int status = result.wait_status;
    if (status != 0 && !(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT)) {
      throw RunnerError(fmt::format("{} failed ({})", command_[0], describe_ending(status)));
    }
    if (!result.layer_loaded) {
      throw RunnerError(fmt::format(
          "{} never loaded the capture layer. Either it made no OpenCL call, or its libOpenCL.so has no "
          "layers, as with vendors' own copies; put ocl-icd 2.3 or later first in LD_LIBRARY_PATH",
          command_[0]));
    }
    if (result.launches.empty())
      throw InputError(fmt::format("{} launched no kernel{}", command_[0], why_nothing(result, settings_)));
    return ExitStatus::Success;
  }

 private:
  std::string folder_;
  std::string buffer_size_;
  std::string total_size_;
  CaptureSettings settings_;
  std::vector<std::string> command_;
};

}  // namespace

std::unique_ptr<Command> make_capture_command() { return std::make_unique<CaptureCommand>(); }

}  // namespace clmodel
