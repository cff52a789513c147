#pragma once

#include <memory>
#include <vector>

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
  static constexpr int no_value = -1;
  // A blocked cell beside a reached one has one step more. This encodes and decodes that as a
  // negative number, since a match uses it only if none of its own cells is reached.
  static constexpr int beside(int value) { return -value - 1; }

  TermGrids(Workspace& workspace, StepCounts& step_counts)
      : workspace_(workspace), step_counts_(step_counts) {}

  // One of `steps`, `away`, `around`, `edge`, `standing` and `reached`.
  void measure(const Expression& expression, const Instruction& term, const CellScope& scope,
               std::vector<int>& values);

 private:
  std::span<const InstanceId> matches_of(const Reference& reference, InstanceId parent,
                                         bool sees_hidden);
  void measure_steps(const Reference& from, std::span<const Reference> without,
                     const CellScope& scope, std::vector<int>& values);
  void measure_away(const Reference& from, const CellScope& scope, std::vector<int>& values);
  void measure_around(const Reference& tile, Box area, std::vector<int>& values);
  void measure_side_term(CellTerm term, Box area, std::vector<int>& values);
  void measure_edge(const CellScope& scope, std::vector<int>& values);
  void measure_from_sources(Box box, const CellScope& scope, std::vector<int>& values);

  Workspace& workspace_;
  StepCounts& step_counts_;
  Matches matches_;
  StraightDistances straight_;
  BitGrid sources_;
  BitGrid scratch_;
  std::unique_ptr<side::SidePlaces> side_places_;  // made when first needed
};

}  // namespace mapgen
