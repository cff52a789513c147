// Works out a cell expression, such as `land >= 60 and steps(start) > 8`, over a box of the map.
//
// Each term is measured once, for the whole box (term_grids.hpp). The instructions then run on
// batches of a few hundred wanted cells, so decoding one is not paid for in each cell. This is one
// of the shared Tools: use its results before anything else is built.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "generate/cells/fields.hpp"
#include "generate/cells/term_grids.hpp"

namespace mapgen {

class CellValues {
 public:
  using Number = std::int64_t;
  static constexpr Number undefined = std::numeric_limits<Number>::min();

  CellValues(Workspace& workspace, Fields& fields, StepCounts& step_counts)
      : workspace_(workspace), fields_(fields), term_grids_(workspace, step_counts) {}

  // Measures its terms on the map as it stands. The rest then ask about this expression.
  void measure(const Expression& expression, const CellScope& scope);

  // Clears the cells where it does not hold, in a grid that is laid on the area.
  void keep_holding(BitGrid& cells);
  // Makes `values` those of the area, row by row. Only those of its wanted cells mean anything.
  void fill(std::vector<Number>& values);
  // For a structure in the area: `steps` and `away` are its nearest cell's, the rest its middle's.
  Quantity of_match(InstanceId match);

 private:
  // Runs the instructions on `length` cells at once. load(index, values) gives a term's values.
  template <typename Load>
  std::span<const Number> evaluate(int length, Load load);
  // Cells count from the area's corner.
  void load_cells(int index, std::span<const Point> cells, std::span<Number> values);
  // Calls visit(Point, Number) for each of the cells, or for all of the area if that is null.
  template <typename Visit>
  void for_each_value(const BitGrid* cells, Visit visit);
  Number nearest_value(const std::vector<int>& grid, InstanceId match);
  // The field, if the expression has no other term; or -1.
  int lone_field() const;

  Workspace& workspace_;
  Fields& fields_;
  TermGrids term_grids_;
  const Expression* expression_ = nullptr;
  CellScope scope_;
  std::vector<int> grid_of_;  // for each instruction, or -1
  std::vector<std::vector<int>> grids_;
  std::vector<std::vector<Number>> stack_;
};

}  // namespace mapgen
