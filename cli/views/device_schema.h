#pragma once

#include <string>

namespace clmodel {

// A JSON Schema of the device file, for editors, made from the table of fields.
std::string device_schema();

}  // namespace clmodel
