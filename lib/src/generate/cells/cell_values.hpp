// Works out a cell expression, such as `land >= 60 and steps(start) > 8`, over a box of the map.
//
// Each term is measured once, for the whole box (term_grids.hpp). The instructions then run on many
// cells at once, so decoding one is not paid for in each cell: in lanes where the numbers are small
// (lane_values.hpp), and else on batches of 64-bit numbers. This is one of the shared Tools: use
// its results before anything else is built.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "generate/cells/fields.hpp"
#include "generate/cells/lane_values.hpp"
#include "generate/cells/term_grids.hpp"

namespace mapgen {

class CellValues {
 public:
  using Number = std::int64_t;
  static constexpr Number undefined = std::numeric_limits<Number>::min();
  static constexpr bool is_true(Number value) { return value != 0 && value != undefined; }

  CellValues(Workspace& workspace, Fields& fields, StepCounts& step_counts)
      : workspace_(workspace), fields_(fields), term_grids_(workspace, step_counts) {}

  // Clears the cells where the expression does not hold, in a grid that is laid on the area.
  void keep_holding(const Expression& expression, const CellScope& scope, BitGrid& cells);

  // Measures its terms on the map as it stands. The rest then ask about this expression.
  void measure(const Expression& expression, const CellScope& scope);
  // Makes `values` those of the area, row by row. Only those of its wanted cells mean anything.
  void fill(std::vector<Number>& values);
  // For a structure in the area: `steps` and `away` are its nearest cell's, the rest its middle's.
  Quantity of_match(InstanceId match);

 private:
  // The instructions from `begin` up to `end`, which give one value.
  struct Part {
    int begin = 0;
    int end = 0;
  };

  void begin(const Expression& expression, const CellScope& scope);
  void list_conjuncts();
  void measure_terms(Part part);
  void find_sources(Part part);
  // Runs the instructions on these cells, which count from the area's corner. A match, if given,
  // is asked about in place of its one cell.
  std::span<const Number> evaluate(Part part, std::span<const Point> cells,
                                   InstanceId match = no_instance);
  // Calls visit_word(first cell, count, lanes) or visit_cell(cell, value), so as to cover all the
  // wanted cells.
  template <typename VisitWord, typename VisitCell>
  void for_each_value(Part part, VisitWord visit_word, VisitCell visit_cell);
  // The same for these cells, with the sources as they are.
  template <typename VisitWord, typename VisitCell>
  void visit_values(Part part, const Shape& wanted, VisitWord visit_word, VisitCell visit_cell);
  bool keep_by_lone_field(BitGrid& cells);
  bool keep_by_near_away(Part part, BitGrid& cells);
  Number nearest_value(const CellSource& source, InstanceId match);

  Workspace& workspace_;
  Fields& fields_;
  TermGrids term_grids_;
  LaneValues lanes_;
  const Expression* expression_ = nullptr;
  CellScope scope_;
  Part whole_;
  std::vector<Part> conjuncts_;
  std::vector<CellSource> sources_;  // for each instruction
  std::vector<std::vector<int>> grids_;
  std::size_t grids_in_use_ = 0;
  std::vector<std::vector<Number>> stack_;
};

}  // namespace mapgen
