#include "formats/write/scene/scene.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "formats/art/strata.hpp"

namespace mapgen {
namespace {

// An animated tile shows its first frame, as in a picture.
Gid still_frame(const Tileset& tileset, Gid gid) {
  const int frame = gid == 0 ? -1 : tileset.tile_of(gid).first_frame;
  return tileset.has_tile(frame) ? (gid & gid_flips) | tileset.option(frame).gid : gid;
}

bool is_on_cells(const Scene& scene, const SceneLayer& layer) {
  return layer.size == scene.map.size && scene.tileset.offset == Point{};
}

// Art that the map has not used gets the barrier of the tile that it is for, too.
void note_brushes(Scene& scene, const Strata& strata) {
  std::vector<bool> is_paired(scene.art.size());
  for (TileIndex index = 0; index < strata.nothing; ++index) {
    const Brush& brush = strata.brushes[index];
    const Tile& tile = scene.map.legend[index];
    std::vector<Gid> gids = brush.tiles.gids();
    if (brush.set != nullptr) {
      if (brush.set->type == WangSet::Type::corner) continue;
      for (const Gid gid : brush.set->tiles_of(brush.color)) gids.push_back(gid);
      for (const auto& lone : brush.set->colors[brush.color].lone_tiles) gids.push_back(lone.gid);
    }
    const Barrier barrier =
        scene.tileset.offset == Point{} ? barrier_of(scene.map, tile) : Barrier::none;
    for (const Gid gid : gids) {
      const int number = tile_number(still_frame(scene.tileset, gid));
      SceneArt& art = scene.art[number];
      art = {true, is_paired[number] && art.barrier != barrier ? Barrier::none : barrier,
             tile.physics};
      is_paired[number] = true;
    }
  }
}

void note_uses(Scene& scene, const SceneLayer& layer) {
  for (int index = 0; index < std::ssize(layer.gids); ++index) {
    const Gid gid = layer.gids[index];
    if (gid == 0) continue;
    SceneArt& art = scene.art[tile_number(gid)];
    art.is_used = true;
    if (art.barrier == Barrier::none) continue;
    const Point cell{index % layer.size.width, index / layer.size.width};
    const Barrier here = is_on_cells(scene, layer) ? barrier_at(scene.map, cell) : Barrier::none;
    // Godot flips a tile's shape with it, which would move a platform's floor.
    const bool is_moved = art.barrier == Barrier::one_way && (gid & gid_flips) != 0;
    if (here < art.barrier || is_moved) art.barrier = Barrier::none;
  }
}

}  // namespace

Scene::Scene(const Map& source, const DressedMap& dressed)
    : map(source), tileset(*dressed.tileset), art(tileset.tiles.size()) {
  for (const TiledLayer& from : dressed.layers) {
    SceneLayer& layer = layers.emplace_back(SceneLayer{from.name, from.size, from.offset});
    layer.gids.resize(from.size.area());
    const std::size_t width = from.size.width;
    for (int y = 0; y < from.size.height; ++y) {
      from.fill_row(y, std::span(layer.gids).subspan(y * width, width));
    }
    for (Gid& gid : layer.gids) gid = still_frame(tileset, gid);
  }
  const Strata& strata = *dressed.strata;
  for (const PlacedThing& object : find_cell_objects(map)) {
    const int index = map.index_of(object.cell);
    const auto tile = object.tile - map.legend.data();
    Gid gid = 0;
    if (strata.top[index] == tile) {
      gid = std::exchange(layers.back().gids[index], 0);
    } else if (map.tiles[index] == tile) {
      gid = still_frame(tileset, thing_at(strata, object.cell));
    }
    objects.push_back({object, gid});
  }
  note_brushes(*this, strata);
  for (const SceneLayer& layer : layers) note_uses(*this, layer);
}

Barrier Scene::missing_barrier(Point cell) const {
  const Barrier barrier = barrier_at(map, cell);
  if (!Box::of(map.size).contains(cell)) return barrier;
  for (const SceneLayer& layer : layers) {
    const Gid gid = is_on_cells(*this, layer) ? layer.gids[map.index_of(cell)] : 0;
    if (gid != 0 && art[tile_number(gid)].barrier == barrier) return Barrier::none;
  }
  return barrier;
}

}  // namespace mapgen
