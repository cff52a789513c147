#include "map/pattern.hpp"

#include <algorithm>
#include <utility>

namespace mapgen {

Pattern Pattern::turned(Orientation orientation) const {
  Pattern result(orientation.turned(size));
  for_each([&](Point cell, int symbol) { result.at(orientation.turned(cell, size)) = symbol; });
  return result;
}

std::vector<Orientation> distinct_orientations(const Pattern& pattern, Orientations allowed) {
  std::vector<Orientation> distinct;
  std::vector<Pattern> seen;
  for (int rank = 0; rank < allowed.count(); ++rank) {
    Pattern form = pattern.turned(allowed[rank]);
    if (std::ranges::find(seen, form) != seen.end()) continue;
    seen.push_back(std::move(form));
    distinct.push_back(allowed[rank]);
  }
  return distinct;
}

}  // namespace mapgen
