#include "validate/runner/programs.h"

#include "validate/job/limits.h"
#include "validate/job/stopwatch.h"

namespace clmodel {
namespace {

std::string options_of(const KernelSource& source) {
  std::string options;
  for (const std::string& option : source.options) (options += option) += ' ';
  return options;
}

}  // namespace

std::uint64_t program_key(const KernelSource& source) {
  return hash_of(options_of(source) + '\n' + source.files.at(0).text);
}

cl_program Programs::build(const KernelSource& source, Seconds& spent) {
  constexpr std::size_t most_kept = 128;
  const std::uint64_t key = program_key(source);
  if (const auto found = built_.find(key); found != built_.end()) return found->second.get();
  if (built_.size() == most_kept) built_.clear();

  const Stopwatch watch;
  const char* text = source.files.at(0).text.c_str();
  Owned<cl_program> program(
      create("making a program", clCreateProgramWithSource, session_.context.get(), 1, &text, nullptr));
  const cl_int code =
      clBuildProgram(program.get(), 1, &session_.device, options_of(source).c_str(), nullptr, nullptr);
  spent += {watch.seconds()};
  if (code == CL_BUILD_PROGRAM_FAILURE) {
    const std::string log =
        text_info(clGetProgramBuildInfo, program.get(), session_.device, CL_PROGRAM_BUILD_LOG);
    // Some compilers enforce the limits on local and constant memory themselves.
    if (log.find("uses too much") != std::string::npos) {
      throw TaskError(TaskOutcome::Refused, "needs more local or constant memory than the device has", log);
    }
    if (!has_doubles(session_.info) && log.find("fp64") != std::string::npos) {
      throw TaskError(TaskOutcome::Refused, "the device has no doubles", log);
    }
    throw TaskError(TaskOutcome::Failed, "the driver cannot build this kernel", log);
  }
  check(code, "building");
  return (built_[key] = std::move(program)).get();
}

std::string binary_of(cl_program program) {
  std::size_t size = 0;
  check(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr),
        "fetching the binary");
  std::string binary(size, '\0');
  char* place = binary.data();
  check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof place, static_cast<void*>(&place), nullptr),
        "fetching the binary");
  return binary;
}

}  // namespace clmodel
