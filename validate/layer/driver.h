#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

namespace clmodel {

// The next layer, or the drivers. The layer calls nothing else of OpenCL.
extern const cl_icd_dispatch* driver;

// The answer of one of the clGet...Info functions; zero if it gives none.
template <class T, class Function, class... Arguments>
T info(Function function, Arguments... arguments) {
  T value{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): a handle is a pointer
  function(arguments..., sizeof(T), static_cast<void*>(&value), nullptr);
  return value;
}

}  // namespace clmodel
