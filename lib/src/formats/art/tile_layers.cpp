// Sorts a map's strata and terrains into layers of tiles.
#include <algorithm>

#include "formats/art/terrain.hpp"

namespace mapgen {
namespace {

// Each kind of layer picks its tile variants from a random stream of its own.
enum LayerStream : std::uint8_t { under_stream = 1, ground_stream, top_stream, corner_stream };

// What the layers of one map share.
struct Autotiler {
  std::shared_ptr<const Strata> strata;
  std::map<std::pair<const WangSet*, WangColorIndex>, WangTerrain> terrains;
  std::vector<WangTerrain*> terrain_of;  // for each tile; null for a plain one

  bool is_offset(TileIndex tile) const {
    return terrain_of[tile] != nullptr && terrain_of[tile]->is_offset();
  }

  Gid at_cell(const std::vector<TileIndex>& layer, LayerStream stream, Point cell) const {
    const int index = strata->map.index_of(cell);
    const TileIndex tile = layer[index];
    WangTerrain* terrain = terrain_of[tile];
    // The lowest layer has nothing behind it to show at a border.
    if (stream == under_stream) return strata->draw(strata->brushes[tile].tiles, stream, cell);
    const TileIndex top = strata->top[index];
    const bool would_hide_top = is_offset(top) && !terrain_of[top]->is_overlay();
    if (is_offset(tile) || would_hide_top) return 0;
    return strata->draw(
        terrain != nullptr ? terrain->at_cell(layer, cell) : strata->brushes[tile].tiles, stream,
        cell);
  }
};

TiledLayer cell_layer(const std::shared_ptr<Autotiler>& autotiler, const char* name,
                      const std::vector<TileIndex>& layer, LayerStream stream) {
  return {name, autotiler->strata->map.size, {}, [=, &layer](int y, std::span<Gid> row) {
            for (int x = 0; x < std::ssize(row); ++x) {
              row[x] = autotiler->at_cell(layer, stream, {x, y});
            }
          }};
}

// `tile` is the first that the terrain draws.
TiledLayer corner_layer(const std::shared_ptr<Autotiler>& autotiler, TileIndex tile,
                        Size tile_size) {
  const Map& map = autotiler->strata->map;
  return {"corners_" + map.legend[tile].name,
          {map.size.width + 1, map.size.height + 1},
          {-(tile_size.width / 2), -(tile_size.height / 2)},
          [=](int y, std::span<Gid> row) {
            for (int x = 0; x < std::ssize(row); ++x) {
              const TileChoice& tiles = autotiler->terrain_of[tile]->at_corner({x, y});
              row[x] = autotiler->strata->draw(tiles, corner_stream, {x, y});
            }
          }};
}

}  // namespace

std::vector<TiledLayer> tile_layers(const std::shared_ptr<const Strata>& strata, Size tile_size,
                                    const ArtTerms& terms, const WarnOnce& warn) {
  const auto autotiler = std::make_shared<Autotiler>(Autotiler{strata});
  autotiler->terrain_of.resize(strata->brushes.size());
  std::vector<TileIndex> offset_tiles;
  for (TileIndex tile = 0; tile < strata->nothing; ++tile) {
    const Brush& brush = strata->brushes[tile];
    if (brush.set == nullptr || strata->map.legend[tile].is_thing) continue;
    const WangColorIndex group = brush.set->colors[brush.color].group;
    const auto [entry, is_new] = autotiler->terrains.try_emplace({brush.set, group}, *strata,
                                                                 *brush.set, group, terms, warn);
    autotiler->terrain_of[tile] = &entry->second;
    if (is_new && entry->second.is_offset()) offset_tiles.push_back(tile);
  }
  std::ranges::sort(offset_tiles, {}, [&](TileIndex tile) {
    return std::pair(autotiler->terrain_of[tile]->height(), tile);
  });

  std::vector<TiledLayer> layers;
  const auto add_corner_layers = [&](bool overlays) {
    for (const TileIndex tile : offset_tiles) {
      if (autotiler->terrain_of[tile]->is_overlay() != overlays) continue;
      layers.push_back(corner_layer(autotiler, tile, tile_size));
    }
  };
  // Every map has these three, though one be empty, so that a game can ask for them by name.
  layers.push_back(cell_layer(autotiler, "under", strata->under, under_stream));
  add_corner_layers(false);
  layers.push_back(cell_layer(autotiler, "ground", strata->ground, ground_stream));
  add_corner_layers(true);
  layers.push_back(cell_layer(autotiler, "tiles", strata->top, top_stream));
  return layers;
}

TiledLayer layer_of_things(const std::shared_ptr<const Strata>& strata) {
  return {"things", strata->map.size, {}, [strata](int y, std::span<Gid> row) {
            for (int x = 0; x < std::ssize(row); ++x) row[x] = thing_at(*strata, {x, y});
          }};
}

}  // namespace mapgen
