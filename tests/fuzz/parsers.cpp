// A libFuzzer target for each parser that we wrote; CLMODEL_FUZZ names the one to try.
// Any input must give a result or an InputError.
#include <cstdlib>
#include <functional>
#include <map>
#include <sstream>

#include "cli/import/clinfo.h"
#include "model/device/amount.h"
#include "model/workload/workload.h"
#include "validate/job/record.h"
#include "validate/score/measured.h"

namespace clmodel {
namespace {

Signature fixed_signature(const KernelSource& /*source*/) {
  const auto pointer = [](const char* name, AddressSpace space, std::vector<Member> members) {
    return Parameter{name, "T*", ParameterKind::Pointer, space, 8, std::move(members)};
  };
  return {"k",
          {},
          {pointer("a", AddressSpace::Global, {{Element::F32, 0}, {Element::F32, 4}}),
           pointer("b", AddressSpace::Constant, {{Element::I8, 0}, {Element::I32, 4}}),
           pointer("c", AddressSpace::Local, {{Element::U64, 0}}),
           {"n", "int", ParameterKind::Value, AddressSpace::Private, 4, {{Element::I32, 0}}}}};
}

// A fuzzer would never hit on a checksum, so each line is given its own.
std::istringstream with_checksums(const std::string& text) {
  std::string sound;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) sound += Record{line}.line();
  return std::istringstream(sound + text);
}

void try_units(const std::string& text) {
  if (text.empty()) return;
  const auto unit = static_cast<Unit>(static_cast<unsigned char>(text[0]) % 8);
  const Amount amount = parse_amount(text.substr(1), unit);
  if (parse_amount(format_amount(amount, unit), unit) != amount) std::abort();
}

void try_simulation(const std::string& text) {
  const std::string file = CLMODEL_SOURCE_DIR "/tests/data/reference/fuzz.sim";
  candidate_of(rows_of({parse_simulation("scale.cl k " + text, file, fixed_signature)}).at(0),
               fixed_signature);
}

const std::map<std::string, std::function<void(const std::string&)>> parsers{
    {"expression",
     [](const std::string& text) { evaluate({text}, [](const Text&) { return Number{INT64_MAX / 2}; }); }},
    {"units", try_units},
    {"sim", try_simulation},
    {"clinfo", [](const std::string& text) { parse_clinfo(text, "clinfo"); }},
    {"csv", [](const std::string& text) { parse_measured(text, "csv"); }},
    {"results",
     [](const std::string& text) {
       auto in = with_checksums(text);
       read_results(in, "results");
     }},
    {"job", [](const std::string& text) {
       auto in = with_checksums(text);
       read_job(in, "job");
     }}};

}  // namespace
}  // namespace clmodel

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("CLMODEL_FUZZ");
  try {
    clmodel::parsers.at(name != nullptr ? name : "expression")({reinterpret_cast<const char*>(data), size});
  } catch (const clmodel::InputError&) {
    return 0;
  }
  return 0;
}
