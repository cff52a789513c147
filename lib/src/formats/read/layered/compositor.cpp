#include "formats/read/layered/compositor.hpp"

#include <algorithm>

namespace mapgen {

Compositor::Compositor(const ReadOptions& options, Map& map)
    : options_(options), map_(map), meanings_(options, map.legend), weights_(map.size.area()) {
  map.tiles.resize(map.size.area());
}

Paint Compositor::paint_of(Meaning meaning, bool layer_is_listed, bool is_object) const {
  const Tile& tile = map_.legend[meaning.tile];
  if (!tile.walkable())
    return {meaning.tile, layer_is_listed && options_.walls ? pinned : blocking};
  const bool is_known = meaning.decider != Decider::omission;
  const bool is_ground =
      !is_object && !tile.is_thing && meaning.decider != Decider::legend_by_layer;
  const bool opens =
      meaning.decider == Decider::list || (is_known && (is_ground || tile.kind == Kind::door));
  const bool is_named = is_known || tile.name != "floor";
  return {meaning.tile, static_cast<std::uint8_t>(1 + (is_named ? meanings_.weight(tile) : 0)),
          opens};
}

bool Compositor::has_bare_cells() const { return std::ranges::count(weights_, 0) > 0; }

void Compositor::fill_bare_cells(TileIndex tile) {
  const std::uint8_t weight = map_.legend[tile].walkable() ? 1 : blocking;
  for (std::size_t cell = 0; cell < weights_.size(); ++cell) {
    if (weights_[cell] > 0) continue;
    map_.tiles[cell] = tile;
    weights_[cell] = weight;
  }
}

}  // namespace mapgen
