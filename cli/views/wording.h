#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/comparison.h"
#include "cli/table.h"

// The words and sentences that several views share.
namespace clmodel {

std::string_view words_for(Cause cause);
std::string_view words_for(OccupancyLimit limit);
std::string identifier_for(Cause cause);  // as in `dram_bandwidth`

std::string show_ratio(const Outcome& outcome);
std::string show_interval(const Outcome& outcome);
std::string file_name(const std::string& path);
std::string show_place(const Location& where);
std::string main_cause(const Outcome& outcome);  // or why the device cannot run it

std::string describe_device(const Comparison& comparison);
std::string describe_causes(const Prediction& prediction);
std::string describe_transfers(const Outcome& outcome, const Device& device);
std::vector<std::string> describe_launch(const LaunchReport& launch);
std::vector<std::string> describe_sensitivity(const Comparison& comparison);
// A sentence on the best change, then what to do, each line indented.
std::vector<std::string> describe_advice(const Comparison& comparison);

std::string describe_hits(const AccessReport& access, const Device& device);
double first_transactions(const AccessReport& access);  // at the nearest level
void write_accesses(std::ostream& out, Format format, const LaunchReport& launch, const Device& device);

// The text of a line of one of the candidate's own files; empty for any other.
std::string_view source_line(const Candidate& candidate, const Location& where);

// Breaks a sentence into lines that fit a terminal.
std::string wrapped(std::string_view sentence, std::string_view indent = "");

}  // namespace clmodel
