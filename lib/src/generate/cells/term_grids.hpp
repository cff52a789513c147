#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "generate/cells/cell_source.hpp"
#include "generate/placing/step_counts.hpp"
#include "generate/scaffolding/side_places.hpp"
#include "grid/straight_distances.hpp"
#include "language/terms.hpp"

namespace mapgen {

// Where a cell expression is worked out.
struct CellScope {
  InstanceId parent = root_instance;  // that its references look in
  InstanceId frame = root_instance;   // that `x`, `y` and `edge` count from, and `steps` walks in
  Box area;                           // the cells that will be asked about
  std::uint64_t stream = 0;           // for `roll`
  const BitGrid* wanted = nullptr;    // covers the area; null if all of its cells are wanted
};

// Measures the terms that take a look at the map, for each cell of a scope's area, row by row.
class TermGrids {
 public:
  TermGrids(Workspace& workspace, StepCounts& step_counts)
      : workspace_(workspace), step_counts_(step_counts) {}

  // One of `steps`, `away`, `around`, `edge`, `standing` and `reached`. Cells that are not wanted
  // may get any value.
  CellSource measure(const Expression& expression, const Instruction& term, const CellScope& scope,
                     std::vector<int>& values);

  // Clears the cells of the area whose `away` is less than `least`, or more than `most`.
  void keep_by_away(const Reference& from, int least, std::optional<int> most,
                    const CellScope& scope, BitGrid& cells);

 private:
  std::span<const InstanceId> matches_of(const Reference& reference, InstanceId parent,
                                         bool sees_hidden);
  // Each int is the highest value, or -1 if no cell has one.
  int measure_steps(const Reference& from, std::span<const Reference> without,
                    const CellScope& scope, std::vector<int>& values);
  void measure_around(const Reference& tile, const CellScope& scope, std::vector<int>& values);
  // Sets them in `sources_`, and gives the box that it is laid on.
  Box find_sources_of_away(const Reference& from, const CellScope& scope);
  bool are_all_of_one_tile(std::span<const InstanceId> matches) const;
  void measure_side_term(CellTerm term, Box area, std::vector<int>& values);
  int measure_edge(const CellScope& scope, std::vector<int>& values);
  int measure_from_sources(Box box, const CellScope& scope, std::vector<int>& values);

  Workspace& workspace_;
  StepCounts& step_counts_;
  Matches matches_;
  StraightDistances straight_;
  BitGrid sources_;
  BitGrid scratch_;
  std::unique_ptr<side::SidePlaces> side_places_;  // made when first needed
};

}  // namespace mapgen
