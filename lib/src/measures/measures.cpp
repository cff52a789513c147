#include "measures/measures.hpp"

#include "measures/neighbour_counts.hpp"

namespace mapgen {
namespace {

using Arguments = std::span<const Reference>;

// Each row feeds the checker, the help text and the audit.
constexpr auto table = std::to_array<MeasureInfo>({
    {"connected", MeasureArguments::none, "1 if there is exactly one walkable region, else 0",
     [](Measures& map, Arguments) -> Quantity { return map.regions() == 1; }},
    {"regions", MeasureArguments::none, "walkable regions",
     [](Measures& map, Arguments) -> Quantity { return map.regions(); }},
    {"width", MeasureArguments::none, "columns",
     [](Measures& map, Arguments) -> Quantity { return map.view().walkable().width(); }},
    {"height", MeasureArguments::none, "rows",
     [](Measures& map, Arguments) -> Quantity { return map.view().walkable().height(); }},
    {"walkable", MeasureArguments::none, "walkable cells",
     [](Measures& map, Arguments) -> Quantity { return map.view().walkable().count(); }},
    {"attempts", MeasureArguments::none, "attempts that the seed took",
     [](Measures& map, Arguments) -> Quantity { return map.view().attempts(); }},
    {"count", MeasureArguments::reference, "structures that match",
     [](Measures& map, Arguments of) -> Quantity { return map.view().count_structures(of[0]); }},
    {"cells", MeasureArguments::tile, "cells that show the tile",
     [](Measures& map, Arguments of) -> Quantity { return map.view().count_cells(of[0]); }},
    {"reachable", MeasureArguments::two_references,
     "1 if there are both, and every B can be walked to, or up to, from an A",
     [](Measures& map, Arguments ends) -> Quantity {
       return map.reachability().reachable(map.view(), ends[0], ends[1], map.regions() == 1);
     }},
    {"distance", MeasureArguments::two_references, "steps between the nearest A and B",
     [](Measures& map, Arguments ends) {
       return map.reachability().distance(map.view(), ends[0], ends[1]);
     }},
    {"dead_ends", MeasureArguments::none, "walkable cells with one walkable neighbour",
     [](Measures& map, Arguments) -> Quantity {
       return count_dead_ends(map.view().walkable(), map.view().topology());
     }},
    {"loops", MeasureArguments::none, "islands that one can walk around",
     [](Measures& map, Arguments) -> Quantity {
       return count_loops(map.view().walkable(), map.view().topology(), map.regions());
     }},
    {"diagonal_gaps", MeasureArguments::none,
     "pairs of walkable cells that meet only corner to corner",
     [](Measures& map, Arguments) -> Quantity {
       return count_diagonal_gaps(map.view().walkable(), map.view().topology());
     }},
    {"dead_doors", MeasureArguments::none, "doors without walkable cells on two opposite sides",
     [](Measures& map, Arguments) -> Quantity {
       return count_dead_doors(map.view().doors(), map.view().walkable(), map.view().topology());
     }},
});

bool same_matches(const Reference& a, const Reference& b) {
  return a.from_root == b.from_root && a.names == b.names && a.glyph == b.glyph;
}

}  // namespace

std::span<const MeasureInfo> measure_table() { return table; }

int measure_row(std::string_view name) {
  const auto row = std::ranges::find(table, name, &MeasureInfo::name);
  return row == table.end() ? -1 : static_cast<int>(row - table.begin());
}

void Measures::reset(MapView& view) {
  view_ = &view;
  region_count_.reset();
  answers_.clear();
}

Quantity Measures::measure(int row, std::span<const Reference> arguments) {
  arguments = arguments.first(table[row].argument_count());
  for (const Answer& answer : answers_) {
    if (answer.row == row && std::ranges::equal(answer.arguments, arguments, same_matches)) {
      return answer.value;
    }
  }
  const Quantity value = table[row].compute(*this, arguments);
  answers_.push_back({row, arguments, value});
  return value;
}

Quantity Measures::measure(const MeasureCall& call) { return measure(call.row, call.arguments); }

int Measures::regions() {
  if (!region_count_) region_count_ = regions_.count(view_->walkable(), view_->topology());
  return *region_count_;
}

}  // namespace mapgen
