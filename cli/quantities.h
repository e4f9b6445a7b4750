#pragma once

#include <string>

#include "model/units.h"

namespace clmodel {

// For people: three significant digits and a fitting unit.
std::string show_number(double number);
std::string show_count(double count);
std::string show_time(Seconds time);
std::string show_bytes(double bytes);
std::string show_percent(double fraction);

}  // namespace clmodel
