#pragma once

#include "cli/table.h"
#include "validate/score/score.h"

namespace clmodel {

// Writes to standard output. CSV holds the launches alone, so its scores go to standard error.
// With `shares`, the launches are those of one program, and its kernels are ranked by their time.
void show_validation(const Validation& validation, Format format, bool shares);

}  // namespace clmodel
