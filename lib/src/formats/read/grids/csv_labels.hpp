#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/read/grids/value_grid.hpp"

namespace mapgen {

// What pandas, R and spreadsheets write around a grid: names for its columns, and for its rows.
struct CsvLabels {
  bool top_row = false;
  bool first_column = false;
  std::string doubt;  // about a row or a column that could be either labels or cells
};

// `box` is the grid without its empty margins. `heading` is the line of words above it, if any, in
// plain spelling. is_named(value) says whether the options give a value a meaning.
CsvLabels find_csv_labels(const ValueGrid& grid, Box box, const std::vector<std::string>& heading,
                          const std::function<bool(const std::string&)>& is_named);

}  // namespace mapgen
