#include "formats/art/tiled/art_key.hpp"

#include "base/text.hpp"
#include "formats/read/layered/whole_file.hpp"

namespace mapgen {
namespace {

Gid art_id(Gid gid) { return static_cast<Gid>(tile_number(gid)); }

void add_art_in_use(const Strata& strata, const TiledLevel& level, ArtKey& key) {
  std::vector<Gid> row(level.size.width);
  for (const TiledLayer& layer : level.layers) {
    if (layer.size != level.size) continue;
    const std::vector<TileIndex>& stratum = layer.name == "under"    ? strata.under
                                            : layer.name == "ground" ? strata.ground
                                                                     : strata.top;
    for (int y = 0; y < level.size.height; ++y) {
      layer.fill_row(y, row);
      for (int x = 0; x < level.size.width; ++x) {
        if (row[x] != 0) key.ids[stratum[strata.map.index_of({x, y})]].insert(art_id(row[x]));
      }
    }
  }
}

// The user may paint with art that this map has not used.
void add_spare_art(const Strata& strata, ArtKey& key) {
  std::set<Gid> in_use;
  for (const std::set<Gid>& ids : key.ids) in_use.insert(ids.begin(), ids.end());
  for (TileIndex tile = 0; tile < strata.nothing; ++tile) {
    const Brush& brush = strata.brushes[tile];
    for (const Gid gid : brush.tiles.gids()) key.ids[tile].insert(art_id(gid));
    if (brush.set == nullptr || brush.set->type == WangSet::Type::corner) continue;
    for (const Gid gid : brush.set->tiles_of(brush.color)) {
      if (!in_use.contains(art_id(gid))) key.ids[tile].insert(art_id(gid));
    }
  }
}

void add_cell(const Strata& strata, Point cell, ArtKey& key) {
  const Map& map = strata.map;
  const int index = map.index_of(cell);
  const TileIndex tile = map.tiles[index];
  if (!map.legend[tile].is_thing) {
    key.ground[index] = tile;
    return;
  }
  // Beneath a thing only a rule matters, and that it does not block.
  const TileIndex covered = map.under.empty() ? strata.nothing : map.under[index];
  const auto is_walkable = [&](TileIndex other) {
    return other != strata.nothing && map.legend[other].walkable();
  };
  const bool is_known = is_walkable(covered) &&
                        (!map.legend[covered].is_thing || map.legend[covered].rule != Rule::none);
  const TileIndex drawn =
      strata.top[index] != strata.nothing ? strata.top[index] : strata.ground[index];
  key.ground[index] = is_known ? covered : drawn;
  const bool has_footing = is_walkable(key.ground[index]) || !map.legend[tile].walkable();
  if (thing_at(strata, cell) == 0 || !has_footing) key.things[index] = tile;
}

}  // namespace

ArtKeyMaker::ArtKeyMaker(const nlohmann::json& tileset) : name_(Members(tileset).text("name")) {
  for (const nlohmann::json& item : Members(tileset).list("tiles")) {
    const Members tile(item);
    for (const nlohmann::json& entry : tile.list("properties")) {
      const Members property(entry);
      if (lower_case(property.text("name")) != "walkable") continue;
      const nlohmann::json& value = property["value"];
      walkable_[static_cast<Gid>(tile.integer("id", 0, UINT32_MAX))] =
          value.is_string() ? lower_case(value.get<std::string>()) == "true" : value == true;
    }
  }
}

ArtKey ArtKeyMaker::key_of(const Strata& strata, const TiledLevel& level) const {
  const Map& map = strata.map;
  ArtKey key{.tileset = name_};
  key.ids.resize(map.legend.size());
  add_art_in_use(strata, level, key);
  add_spare_art(strata, key);
  for (TileIndex tile = 0; tile < strata.nothing; ++tile) {
    for (const Gid id : key.ids[tile]) {
      const auto found = walkable_.find(id);
      if (found != walkable_.end() && found->second != map.legend[tile].walkable()) {
        key.overruled.insert(id);
      }
    }
  }
  key.ground.assign(map.tiles.size(), strata.nothing);
  key.things = key.ground;
  for (int y = 0; y < map.size.height; ++y) {
    for (int x = 0; x < map.size.width; ++x) add_cell(strata, {x, y}, key);
  }
  return key;
}

}  // namespace mapgen
