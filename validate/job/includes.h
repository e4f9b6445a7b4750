#pragma once

#include "model/workload/launch.h"

namespace clmodel {

// The same program as one text that needs no other file: what it includes is copied in, and -I options go.
// A file that cannot be found stays an #include, since the preprocessor may never reach it.
KernelSource self_contained(const KernelSource& source);

}  // namespace clmodel
