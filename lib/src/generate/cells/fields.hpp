#pragma once

#include <cstdint>
#include <vector>

#include "generate/workspace.hpp"
#include "grid/noise.hpp"

namespace mapgen {

// The definition's fields, each drawn when it is first read in an attempt at the map.
class Fields {
 public:
  explicit Fields(Workspace& workspace)
      : workspace_(workspace), fields_(workspace.plan.fields.size()) {}

  // For each cell of the map, row by row, a number from 0 to 99. `field` indexes Plan::fields.
  const std::uint8_t* cells_of(int field);

 private:
  struct Field {
    std::int64_t attempt = -1;
    std::vector<std::uint8_t> cells;
  };

  Workspace& workspace_;
  std::vector<Field> fields_;
  Noise noise_;
};

}  // namespace mapgen
