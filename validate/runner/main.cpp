#include <getopt.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <thread>

#include "validate/runner/opencl.h"
#include "validate/runner/supervisor.h"

namespace clmodel {
namespace {

constexpr const char* usage = R"(Usage: clmodel-run [OPTIONS] < JOB > RESULTS

Times the launches of a job from `clmodel measure --write-job` or `clmodel fit` on an OpenCL device.

  --platform TEXT    use the device whose line in --list holds TEXT
  --list             list the devices
  --resume RESULTS   pass over the launches that RESULTS holds; add the rest with >>
  --timeout SECONDS  give up on a launch after this long
  --binaries FOLDER  save each launch's program binary there
  --builders N       build the programs first, in N processes, to fill the driver's cache
                     (default: one for each core if there are at least 8, or else none)
  --version, --help
)";

constexpr option long_options[] = {{"platform", required_argument, nullptr, 'p'},
                                   {"list", no_argument, nullptr, 'l'},
                                   {"resume", required_argument, nullptr, 'r'},
                                   {"timeout", required_argument, nullptr, 't'},
                                   {"binaries", required_argument, nullptr, 'b'},
                                   {"builders", required_argument, nullptr, 'j'},
                                   {"version", no_argument, nullptr, 'v'},
                                   {"help", no_argument, nullptr, 'h'},
                                   {}};

double number_in(const char* text, double least, double most) {
  char* end = nullptr;
  const double number = std::strtod(text, &end);
  if (end != text && *end == '\0' && number >= least && number <= most) return number;
  throw InputError(std::string("'") + text + "' is not a usable number; see --help");
}

int print(const std::string& text) {
  std::cout << text;
  return 0;
}

int run(int argc, char** argv) {
  const unsigned cores = std::thread::hardware_concurrency();
  SupervisorOptions options{.builders = cores >= 8 ? std::min(cores, 16U) : 0,
                            .show_progress = isatty(STDERR_FILENO) != 0 && isatty(STDOUT_FILENO) == 0};
  std::optional<std::string> platform;
  std::optional<double> timeout;
  std::string earlier;
  for (int code = 0; (code = getopt_long(argc, argv, "h", long_options, nullptr)) != -1;) {
    switch (code) {
      case 'p': platform = optarg; break;
      case 'r': earlier = optarg; break;
      case 't': timeout = number_in(optarg, 0.001, 1e6); break;
      case 'b': options.worker.binaries = optarg; break;
      case 'j': options.builders = static_cast<unsigned>(number_in(optarg, 0, 256)); break;
      case 'l': return print(list_devices());
      case 'v': return print("clmodel-run " CLMODEL_VERSION "\n");
      case 'h': return print(usage);
      default: throw InputError("see --help");
    }
  }
  if (optind < argc || isatty(STDIN_FILENO) != 0)
    throw InputError("give the job on standard input; see --help");

  std::ios::sync_with_stdio(false);
  Job job = read_job(std::cin, "standard input");
  job.platform = platform.value_or(job.platform);
  job.options.timeout = timeout.value_or(job.options.timeout);
  if (std::ifstream file(earlier); file && file.peek() != EOF) resume(job, read_results(file, earlier));
  if (!options.worker.binaries.empty()) std::filesystem::create_directories(options.worker.binaries);
  supervise(std::move(job), options);
  return 0;
}

}  // namespace
}  // namespace clmodel

int main(int argc, char** argv) {
  try {
    return clmodel::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "clmodel-run: " << error.what() << '\n';
    return dynamic_cast<const clmodel::InputError*>(&error) != nullptr ? 2 : 3;
  }
}
