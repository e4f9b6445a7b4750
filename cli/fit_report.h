#pragma once

#include <iosfwd>

#include "validate/fit/fit.h"

namespace clmodel {

// What the fit found, what it could not determine, and how well the result reproduces the probes.
void write_fit_summary(std::ostream& out, const fitting::Fit& fit, const Results& results);

// CSV with the measured and the predicted time of each probe that was checked.
void write_probe_checks(std::ostream& out, const fitting::Fit& fit);

}  // namespace clmodel
