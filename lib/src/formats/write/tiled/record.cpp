#include "formats/write/tiled/record.hpp"

#include <array>
#include <map>

#include "formats/write/json_text.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {
namespace {

using CellRuns = std::vector<std::array<std::int64_t, 4>>;

void extend_runs(CellRuns& runs, int cell, Gid gid, TileIndex tile) {
  if (!runs.empty()) {
    auto& [first, length, last_gid, last_tile] = runs.back();
    if (first + length == cell && last_gid == gid && last_tile == tile) {
      ++length;
      return;
    }
  }
  runs.push_back({cell, 1, gid, tile});
}

// Reads the layers as the reader will, and notes each cell where that would give the wrong tile.
class RunFinder {
 public:
  RunFinder(const Map& map, const ArtKey* key) : map_(map), key_(key) {
    for (std::size_t tile = 0; key != nullptr && tile < key->ids.size(); ++tile) {
      for (const Gid id : key->ids[tile]) ++tiles_drawn_[id];
    }
  }

  void scan(const TiledLevel& level) {
    const int width = map_.size.width;
    std::vector<Gid> row(width);
    std::vector<Gid> highest(width);
    for (int y = 0; y < map_.size.height; ++y) {
      highest.assign(width, 0);
      for (const TiledLayer& layer : level.layers) {
        if (layer.size != map_.size) continue;
        layer.fill_row(y, row);
        for (int x = 0; x < width; ++x) highest[x] = row[x] != 0 ? row[x] : highest[x];
      }
      // The last layer is `tiles`.
      for (int x = 0; x < width; ++x) scan_cell(map_.index_of({x, y}), highest[x], row[x]);
    }
  }

  CellRuns cells;
  CellRuns things;

 private:
  void scan_cell(int cell, Gid highest, Gid in_tiles) {
    const TileIndex ground = key_ != nullptr ? key_->ground[cell] : map_.tiles[cell];
    if (ground < map_.legend.size() && !is_read_as(highest, ground)) {
      extend_runs(cells, cell, in_tiles, ground);
    }
    if (key_ != nullptr && key_->things[cell] < map_.legend.size()) {
      extend_runs(things, cell, in_tiles, key_->things[cell]);
    }
  }

  bool is_read_as(Gid gid, TileIndex tile) const {
    if (gid == 0) return map_.legend[tile] == Tile{};
    const Gid id = (gid & ~gid_flips) - 1;
    if (key_ == nullptr) return id == tile;
    // Autotiling may flip a tile, and the reader takes that to turn a ledge.
    if (map_.legend[tile].rule == Rule::way && (gid & gid_flips) != 0) return false;
    return key_->ids[tile].contains(id) && tiles_drawn_.at(id) == 1;
  }

  const Map& map_;
  const ArtKey* key_;
  std::map<Gid, int> tiles_drawn_;
};

void add_corner_hashes(const TiledLevel& level, JsonFields& hashes) {
  for (const TiledLayer& layer : level.layers) {
    if (layer.size == level.size) continue;
    GidHash hash;
    std::vector<Gid> row(layer.size.width);
    for (int y = 0; y < layer.size.height; ++y) {
      layer.fill_row(y, row);
      hash.add(row);
    }
    hashes.add(layer.name, hash.text());
  }
}

}  // namespace

void add_record(const Map& map, const ArtKey* key, const std::string& prefix, TiledLevel& level) {
  Output json;
  write_json(map, {.fields = Fields()}, json);
  const std::string_view line = json.held();
  level.properties.emplace_back(prefix + "json", std::string(line.substr(0, line.size() - 1)));

  RunFinder runs(map, key);
  runs.scan(level);
  if (key == nullptr && runs.cells.empty()) return;
  Output art;
  JsonFields::put_object(art, [&](JsonFields& fields) {
    if (key != nullptr) {
      fields.add("tileset", key->tileset).add("ids", key->ids).add("overruled", key->overruled);
      fields.add_object("corners", [&](JsonFields& hashes) { add_corner_hashes(level, hashes); });
    }
    if (!runs.cells.empty()) fields.add("cells", runs.cells);
    if (!runs.things.empty()) fields.add("things", runs.things);
  });
  level.properties.emplace_back(prefix + "art", std::string(art.held()));
}

}  // namespace mapgen
