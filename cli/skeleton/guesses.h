#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/workload/signature.h"

// Arguments that the user has not given, as entries of a workload file.
namespace clmodel {

using Expressions = std::vector<std::string>;

std::string yaml_list(Expressions items);

struct Guess {
  std::string entry;
  bool arbitrary = false;  // nothing in the launch suggests it
};

// Sizes go by their customary names.
Guess guess_value(const Parameter& parameter, const Signature& signature, const Expressions& global);

// An element for each work-item, `growth` times over.
std::string guess_count(const Parameter& pointer, const Expressions& global, const Expressions& local,
                        std::uint64_t growth);
std::string guess_buffer(const Parameter& pointer, const std::string& count, bool is_input,
                         const Expressions& global);
std::string guess_image(const Parameter& image, const Expressions& global);

}  // namespace clmodel
