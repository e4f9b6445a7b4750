#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "model/units.h"

// Inline SVG for HTML reports. Times are on logarithmic axes.
namespace clmodel {

struct Curve {
  std::string name;
  std::vector<Seconds> times;  // one for each step; 0 where there is none
};

void write_curves(std::ostream& out, const std::string& axis, const std::vector<std::string>& steps,
                  const std::vector<Curve>& curves);

struct HeatCell {
  std::size_t column = 0;
  std::size_t row = 0;
  std::size_t winner = 0;  // gives the hue
  Seconds time;            // gives the shade; 0 if nothing runs
};

struct HeatMap {
  std::string column_axis;
  std::string row_axis;
  std::vector<std::string> columns;
  std::vector<std::string> rows;
  std::vector<std::string> winners;
  std::vector<HeatCell> cells;
};

void write_heat_map(std::ostream& out, const HeatMap& map);

struct ScatterPoint {
  std::string group;  // gives the colour
  std::string label;
  Seconds measured;
  Seconds predicted;
};

void write_scatter_plot(std::ostream& out, const std::vector<ScatterPoint>& points);

}  // namespace clmodel
