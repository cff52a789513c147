#include "audit/explain/occurrence.hpp"

namespace mapgen {

std::optional<MarkedOccurrence> find_occurrence(std::span<const MeasureCall> calls,
                                                Measures& measures) {
  for (const MeasureCall& call : calls) {
    if (!measure_table()[call.row].looks_for_stamp) continue;
    const Reference& stamp = call.arguments.front();
    const auto place = measures.occurrences().find_first(measures.view(), *stamp.motif);
    if (!place) continue;
    const Size size = measures.view().walkable().size();
    MarkedOccurrence marked{{stamp.text, Box::of(place->form->size).moved(place->corner)},
                            BitGrid(size)};
    place->form->for_each([&](Point cell, int symbol) {
      cell = cell + place->corner;
      if (symbol != Pattern::blank) marked.cells.set({cell.x % size.width, cell.y % size.height});
    });
    return marked;
  }
  return std::nullopt;
}

}  // namespace mapgen
