#pragma once

#include <iosfwd>

#include "cli/comparison.h"

// The parts of an HTML report on one comparison.
namespace clmodel {

// Each strategy as a bar split by cause, with its interval.
void write_bars(std::ostream& out, const Comparison& comparison);
// The device's memory levels, with the launch's traffic on each link.
void write_hierarchy(std::ostream& out, const LaunchReport& launch, const Device& device);
// The lines that cost time, among their neighbours.
void write_source(std::ostream& out, const LaunchReport& launch, const Candidate& candidate);
// Which lanes of a conflicting request hit which bank.
void write_banks(std::ostream& out, const AccessReport& access, const Device& device);

}  // namespace clmodel
