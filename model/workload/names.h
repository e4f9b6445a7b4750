#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/contents/image_format.h"
#include "model/workload/expression.h"

namespace clmodel {

// How workload files spell OpenCL's types, formats and samplers. Letter case does not matter.

std::string name_of(Element element);  // as in OpenCL C
std::optional<Element> find_element(std::string_view name);
Element element_named(const Text& name);

std::string format_name(const ImageShape& shape);  // as in `RGBA unorm_int8`
void set_format(ImageShape& shape, const Text& format);
unsigned dimensions_of(ImageKind kind);

std::string sampler_name(std::uint32_t bits);  // as in `CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR`
std::uint32_t sampler_named(const Text& name);

}  // namespace clmodel
