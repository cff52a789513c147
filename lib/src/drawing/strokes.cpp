#include "drawing/strokes.hpp"

#include "drawing/drawing.hpp"

namespace mapgen {

std::vector<int> structure_indexes(const Drawing& drawing) {
  std::vector<int> indexes;
  indexes.reserve(drawing.instances.size());
  int listed = 0;
  for (const Instance& instance : drawing.instances) {
    indexes.push_back(instance.is_route ? indexes[instance.parent] : listed++);
  }
  return indexes;
}

std::vector<CellStroke> strokes_at(const Drawing& drawing, Point cell) {
  const Catalog& catalog = drawing.catalog;
  const std::vector<int> indexes = structure_indexes(drawing);
  std::vector<CellStroke> found;
  for (auto number = static_cast<int>(drawing.strokes.size()) - 1; number >= 0; --number) {
    const Stroke& stroke = drawing.strokes[number];
    if (!stroke.shape.contains(cell)) continue;
    CellStroke& entry = found.emplace_back(CellStroke{
        number, catalog.tiles[stroke.tile], catalog.origins[stroke.origin], stroke.is_route});
    for (int outer = drawing.instances[stroke.instance].parent; outer >= 0;
         outer = drawing.instances[outer].parent) {
      const Instance& instance = drawing.instances[outer];
      if (instance.is_route) continue;
      entry.enclosures.push_back(
          {indexes[outer], catalog.types[instance.type].name, instance.shape.box});
    }
  }
  return found;
}

std::vector<bool> covered_instances(const Drawing& drawing) {
  std::vector<bool> covered(drawing.instances.size());
  for (const Stroke& stroke : drawing.strokes) covered[stroke.instance] = true;
  BitGrid painted_later(drawing.size);
  for (auto number = static_cast<int>(drawing.strokes.size()) - 1; number >= 0; --number) {
    const Stroke& stroke = drawing.strokes[number];
    Word showing = 0;
    stroke.shape.for_each_word([&](int y, int index, Word bits) {
      Word& later = painted_later.row(y)[index];
      showing |= bits & ~later;
      later |= bits;
    });
    if (showing != 0) covered[stroke.instance] = false;
  }
  return covered;
}

}  // namespace mapgen
