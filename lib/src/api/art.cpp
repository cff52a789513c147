#include "api/art.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <span>

#include "api/guard.hpp"
#include "api/map.hpp"
#include "base/text.hpp"
#include "formats/art/starter/sheet.hpp"
#include "formats/art/terrain.hpp"

namespace mapgen::api {
namespace {

template <typename Item>
std::span<const Item> list_given(const Item* items, int count, int most, const std::string& name) {
  if (count < 0 || count > most) {
    throw Error("a tileset's count of " + name + " is from 0 to " + std::to_string(most) +
                ", not " + std::to_string(count));
  }
  if (count > 0) required(items, ("a tileset's list of " + name).c_str());
  return {items, static_cast<std::size_t>(count)};
}

std::string text_given(const char* text) { return text != nullptr ? text : ""; }

void add_terrain_set(const mapgen_terrain_set& given, Tileset& tileset) {
  WangSet& set = tileset.wang_sets.emplace_back();
  set.name = text_given(given.name);
  for (const mapgen_terrain& terrain :
       list_given(given.terrains, given.terrain_count, 255, "terrains in a set")) {
    set.colors.push_back({text_given(terrain.name), 1, parse_joins(text_given(terrain.joins))});
  }
  for (const mapgen_terrain_art& art :
       list_given(given.art, given.art_count, limits::tileset_tiles, "art in a set")) {
    WangId id{};
    std::ranges::copy(art.terrains, id.begin());
    if (!tileset.has_tile(art.art) || std::ranges::max(id) > given.terrain_count) {
      throw Error("in the terrain set " + in_quotes(set.name) + ", art " + std::to_string(art.art) +
                  " is not in the tileset, or shows a terrain that is not in the set");
    }
    tileset.add_wang_tile(set, art.art, id, {});
  }
}

Tileset tileset_given(const mapgen_tileset& given) {
  Tileset tileset{.terms = {"the pair", "a name or a terrain", "names", "terrains", "terrain set"}};
  for (const mapgen_art& art :
       list_given(given.art, given.art_count, limits::tileset_tiles, "art")) {
    const int number = static_cast<int>(tileset.tiles.size());
    // Written so that NaN fails too.
    if (!(art.probability >= 0) || art.probability > 1 << 30) {
      throw Error("the probability of art " + std::to_string(number) + " is not from 0 to 2^30");
    }
    tileset.tiles.push_back({.image = 0, .probability = art.probability});
    tileset.set_class(number, text_given(art.name));
  }
  if (tileset.tiles.empty()) throw Error("the tileset has no art");
  for (const mapgen_terrain_set& set :
       list_given(given.sets, given.set_count, 1024, "terrain sets")) {
    add_terrain_set(set, tileset);
  }
  tileset.finish_wang_sets();
  return tileset;
}

std::vector<ArtPair> pairs_given(const mapgen_tileset& given) {
  std::vector<ArtPair> pairs;
  for (const mapgen_art_pair& pair : list_given(given.pairs, given.pair_count, 1 << 16, "pairs")) {
    pairs.push_back({required(pair.tile, "a pair's tile"), required(pair.art, "a pair's art")});
  }
  return pairs;
}

std::vector<LayerRecord> autotile(const Map& map, const mapgen_tileset& given,
                                  const WarnOnce& warn) {
  const Tileset tileset = tileset_given(given);
  const auto strata =
      std::make_shared<const Strata>(map, pair_tiles(map, tileset, pairs_given(given), warn));
  // A layer's offset is in pixels, and only its presence is passed on.
  std::vector<TiledLayer> layers = tile_layers(strata, {2, 2}, tileset.terms, warn);
  layers.push_back(layer_of_things(strata));
  std::vector<LayerRecord> records(layers.size());
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const TiledLayer& layer = layers[index];
    LayerRecord& record = records[index];
    record.name = layer.name;
    record.art.reserve(layer.size.area());
    std::vector<Gid> row(layer.size.width);
    for (int y = 0; y < layer.size.height; ++y) {
      layer.fill_row(y, row);
      for (const Gid gid : row) record.art.push_back(tile_number(gid));
    }
    record.layer = {record.name.c_str(), layer.size.width, layer.size.height,
                    layer.offset != Point{}, record.art.data()};
  }
  return records;
}

}  // namespace

StarterRecord::StarterRecord(const Map& map) : legend_(map.legend) {
  const StarterSheet sheet(legend_, map.definition);
  art_.resize(sheet.pieces().rbegin()->first + 1, {"", 1});
  for (const auto& [number, piece] : sheet.pieces()) {
    art_[number] = {piece.tile->name.c_str(), piece.probability};
  }
  blobs_.reserve(sheet.blobs().size());
  for (const StarterSheet::Blob& source : sheet.blobs()) {
    Blob& blob = blobs_.emplace_back(Blob{source.joins});
    blob.terrain = {source.tile->name.c_str(), blob.joins.c_str()};
    for (const WangSet::Member& member : source.members) {
      blob.art.push_back({member.number});
      std::ranges::copy(member.id, blob.art.back().terrains);
    }
    sets_.push_back(
        {blob.terrain.name, 1, &blob.terrain, static_cast<int>(blob.art.size()), blob.art.data()});
  }
  std::vector<Color> row(std::size_t{StarterSheet::columns} * patch_side);
  for (int y = 0; y < sheet.rows() * patch_side; ++y) {
    std::ranges::fill(row, 0);
    sheet.paint(y, row);
    for (const Color color : row) {
      for (const std::uint8_t byte : straight_rgba(color)) pixels_.push_back(byte);
    }
  }
  tileset_ = {static_cast<int>(art_.size()), art_.data(), static_cast<int>(sets_.size()),
              sets_.data()};
  starter_ = {&tileset_, patch_side, StarterSheet::columns, sheet.rows(), pixels_.data()};
}

}  // namespace mapgen::api

using namespace mapgen::api;

mapgen_status mapgen_autotile(mapgen_map* map, const mapgen_tileset* tileset) {
  return guard(map, [&](mapgen_map& self) {
    self.layers.clear();
    std::set<std::string> topics;
    const mapgen::WarnOnce warn = [&](const std::string& topic, const std::string& message) {
      if (topics.insert(topic).second) self.message += message + '\n';
    };
    self.layers = autotile(self.records().map, *required(tileset, "the tileset"), warn);
    return MAPGEN_OK;
  });
}

const mapgen_layer* mapgen_layer_at(const mapgen_map* map, int index) {
  const LayerRecord* record = map != nullptr ? item_at(map->layers, index) : nullptr;
  return record != nullptr ? &record->layer : nullptr;
}

mapgen_status mapgen_draw_starter(mapgen_map* map, const mapgen_starter** starter) {
  return guard(map, [&](mapgen_map& self) {
    required(starter, "the place for the starter");
    self.starter = std::make_unique<StarterRecord>(self.records().map);
    *starter = &self.starter->starter();
    return MAPGEN_OK;
  });
}
