// Follows each program back to its source and options.
#include <algorithm>
#include <cstring>

#include "validate/layer/watcher.h"

namespace clmodel {
namespace {

cl_program CL_API_CALL from_source(cl_context context, cl_uint count, const char** parts,
                                   const std::size_t* lengths, cl_int* error) {
  cl_program program = driver->clCreateProgramWithSource(context, count, parts, lengths, error);
  if (program == nullptr) return program;
  watch([&](Watcher& w) {
    std::string text;
    for (cl_uint i = 0; i < count; ++i)
      text.append(parts[i],
                  strnlen(parts[i], lengths != nullptr && lengths[i] != 0 ? lengths[i] : SIZE_MAX / 2));
    w.sources.created(program, std::move(text));
  });
  return program;
}

cl_program CL_API_CALL from_binary(cl_context context, cl_uint count, const cl_device_id* devices,
                                   const std::size_t* lengths, const unsigned char** binaries,
                                   cl_int* statuses, cl_int* error) {
  cl_program program =
      driver->clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, error);
  if (program == nullptr) return program;
  bool refused = false;
  watch([&](Watcher& w) {
    const auto known = w.sources.of_binary(std::as_bytes(std::span(binaries[0], lengths[0])));
    w.sources.loaded(program, known);
    refused = !known && w.settings.refuse_binaries;
  });
  if (!refused) return program;
  driver->clReleaseProgram(program);
  if (statuses != nullptr) std::fill_n(statuses, count, CL_INVALID_BINARY);
  if (error != nullptr) *error = CL_INVALID_BINARY;
  return nullptr;
}

// This comes before the driver's work, whose callback may already launch kernels.
template <auto Function, class... Rest>
cl_int CL_API_CALL build(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                         Rest... rest) {
  watch([&](Watcher& w) { w.sources.built(program, options); });
  return (driver->*Function)(program, count, devices, options, rest...);
}

cl_program CL_API_CALL link(cl_context context, cl_uint count, const cl_device_id* devices,
                            const char* options, cl_uint part_count, const cl_program* parts,
                            void(CL_CALLBACK* notify)(cl_program, void*), void* data, cl_int* error) {
  cl_program program =
      driver->clLinkProgram(context, count, devices, options, part_count, parts, notify, data, error);
  if (program != nullptr) watch([&](Watcher& w) { w.sources.linked(program, {parts, part_count}); });
  return program;
}

cl_int CL_API_CALL program_info(cl_program program, cl_program_info name, std::size_t size, void* value,
                                std::size_t* needed) {
  const cl_int code = driver->clGetProgramInfo(program, name, size, value, needed);
  if (code != CL_SUCCESS || name != CL_PROGRAM_BINARIES || value == nullptr) return code;
  std::vector<std::size_t> sizes(info<cl_uint>(driver->clGetProgramInfo, program, CL_PROGRAM_NUM_DEVICES));
  driver->clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizes.size() * sizeof(std::size_t), sizes.data(),
                           nullptr);
  watch([&](Watcher& w) {
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      if (const std::byte* binary = static_cast<std::byte**>(value)[i])
        w.sources.remember_binary(program, {binary, sizes[i]});
    }
  });
  return code;
}

}  // namespace

void watch_programs(cl_icd_dispatch& table) {
  using T = cl_icd_dispatch;
  table.clCreateProgramWithSource = from_source;
  table.clCreateProgramWithBinary = from_binary;
  table.clBuildProgram = build<&T::clBuildProgram>;
  table.clCompileProgram = build<&T::clCompileProgram>;
  table.clLinkProgram = link;
  table.clGetProgramInfo = program_info;
}

}  // namespace clmodel
