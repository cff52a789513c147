#include "audit/explain/painted_over.hpp"

#include <algorithm>

#include "drawing/matches.hpp"
#include "drawing/strokes.hpp"
#include "map/read_view.hpp"

namespace mapgen {
namespace {

// first_covered(const Reference&) gives an optional PaintedOver.
template <typename FirstCovered>
std::vector<PaintedOver> collect_painted_over(std::span<const MeasureCall> calls, MapView& view,
                                              FirstCovered first_covered) {
  std::vector<PaintedOver> found;
  for (const MeasureCall& call : calls) {
    const MeasureInfo& measure = measure_table()[call.row];
    if (measure.arguments == MeasureArguments::tile) continue;
    for (const Reference& reference : call.arguments) {
      if (reference.names.empty()) continue;
      if (measure.name != "count" && view.count_structures(reference) > 0) continue;
      if (std::ranges::count(found, reference.text, &PaintedOver::name) > 0) continue;
      if (const std::optional<PaintedOver> one = first_covered(reference)) found.push_back(*one);
    }
  }
  return found;
}

PaintedOver describe_covered(const Drawing& drawing, const Instance& instance,
                             const std::string& name) {
  std::optional<Point> cell;
  for (const Stroke& stroke : drawing.strokes_of(instance)) {
    stroke.shape.for_each_cell([&](Point own) { cell = cell.value_or(own); });
  }
  PaintedOver result{name, cell.value_or(instance.shape.box.corner())};
  // Blame the first stroke that covered the tile, and not the one that now shows.
  for (const CellStroke& stroke : strokes_at(drawing, result.cell)) {
    if (stroke.stroke < instance.first_stroke + instance.stroke_count) break;
    result.by = stroke.tile.name;
    result.origin = stroke.origin;
  }
  return result;
}

}  // namespace

std::vector<PaintedOver> find_painted_over(std::span<const MeasureCall> calls, MapView& view,
                                           const Drawing& drawing) {
  std::vector<bool> covered;
  return collect_painted_over(
      calls, view, [&](const Reference& reference) -> std::optional<PaintedOver> {
        if (covered.empty()) covered = covered_instances(drawing);
        Matches matches;
        std::int64_t work = 0;
        for (const int match : matches.find(drawing, reference, root_instance, work)) {
          if (covered[match])
            return describe_covered(drawing, drawing.instances[match], reference.text);
        }
        return std::nullopt;
      });
}

std::vector<PaintedOver> find_painted_over(std::span<const MeasureCall> calls, MapView& view,
                                           const Map& map) {
  return collect_painted_over(
      calls, view, [&](const Reference& reference) -> std::optional<PaintedOver> {
        for (const MapStructure* structure : listed_matches(map, reference.names)) {
          const Point cell = structure->box.corner();
          if (!structure->is_covered || !Box::of(map.size).contains(cell)) continue;
          return PaintedOver{reference.text, cell, map.tile_at(cell).name};
        }
        return std::nullopt;
      });
}

}  // namespace mapgen
