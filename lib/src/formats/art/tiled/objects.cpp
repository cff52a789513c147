#include "formats/art/tiled/objects.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace mapgen {
namespace {

// Godot takes only identifiers as the names of metadata.
constexpr const char* property_prefix = "mapgen_";

class ObjectLister {
 public:
  ObjectLister(const Strata& strata, const Tileset& tileset, TiledLevel& level)
      : strata_(strata), map_(strata.map), tileset_(tileset), level_(level) {
    for (const Tile& tile : map_.legend) tiles_.emplace(tile.name, &tile);
    for (const MapStructure& structure : map_.structures) {
      const auto tile = tiles_.find(structure.name);
      if (tile != tiles_.end() && needs_rectangle(structure, *tile->second)) {
        listed_tiles_.insert(structure.name);
      }
    }
  }

  TiledObjectLayer structures() {
    TiledObjectLayer layer{"structures", false};
    const Size cell = tileset_.cell;
    for (const MapStructure& structure : map_.structures) {
      const auto tile = tiles_.find(structure.name);
      const bool is_tile = tile != tiles_.end();
      if (is_tile && tile->second->is_thing) note_things_of(structure);
      if (is_tile && (!listed_tiles_.contains(structure.name) || structure.is_covered)) {
        object_ids_.push_back(parent_id(structure));
        continue;
      }
      const Box box = structure.box;
      TiledObject object{
          ++level_.object_count,
          structure.name,
          {box.x * cell.width, box.y * cell.height, box.width * cell.width,
           box.height * cell.height},
          0,
          tiled_structure_properties(structure, parent_id(structure), property_prefix)};
      // Godot's importer, YATI, makes a solid body of any other rectangle.
      const std::string node_type = "godot_node_type";
      if (std::ranges::count(structure.data, node_type, &Data::value_type::first) == 0) {
        object.properties.emplace_back(node_type, std::string("area"));
      }
      object_ids_.push_back(object.id);
      layer.objects.push_back(std::move(object));
    }
    return layer;
  }

  // Call it second.
  TiledObjectLayer things() {
    TiledObjectLayer layer{"things", true};
    for (int y = 0; y < map_.size.height; ++y) {
      for (int x = 0; x < map_.size.width; ++x) {
        const Gid gid = thing_at(strata_, {x, y});
        if (gid == 0) continue;
        const Box art = tileset_.tile_of(gid).box;
        TiledObject object{
            ++level_.object_count,
            map_.tile_at({x, y}).name,
            {x * tileset_.cell.width, (y + 1) * tileset_.cell.height, art.width, art.height},
            gid};
        if (const auto found = painters_.find(map_.index_of({x, y})); found != painters_.end()) {
          object.properties = tiled_structure_properties(*found->second, parent_id(*found->second),
                                                         property_prefix);
        }
        layer.objects.push_back(std::move(object));
      }
    }
    return layer;
  }

 private:
  // A tile is in the tile layers, and a thing is an object. But without an object, there is no
  // other place for its data, for a name from `as` or a one_of, or for the room that a quest asks
  // for.
  bool needs_rectangle(const MapStructure& structure, const Tile& tile) const {
    if (tile.is_thing && strata_.brushes[&tile - map_.legend.data()].draws()) return false;
    const auto is_own_name = [&](const std::string& name) { return tile.answers_to(name); };
    const auto is_in_room = [&](const Reference& end) {
      return end.names.size() > 1 && tile.answers_to(end.names.back());
    };
    return (!tile.is_thing && !structure.data.empty()) || !structure.via.empty() ||
           !std::ranges::all_of(structure.also, is_own_name) ||
           (map_.quest && (is_in_room(map_.quest->from) || is_in_room(map_.quest->to)));
  }

  int parent_id(const MapStructure& structure) const {
    return structure.parent < 0 ? 0 : object_ids_[structure.parent];
  }

  // Where the boxes of two overlap, the cell is the smaller one's: a fill goes around a thing.
  void note_things_of(const MapStructure& structure) {
    if (structure.is_covered) return;
    const Box box = structure.box.clipped(Box::of(map_.size));
    for (int y = box.y; y < box.bottom(); ++y) {
      for (int x = box.x; x < box.right(); ++x) {
        if (map_.tile_at({x, y}).name != structure.name) continue;
        const MapStructure*& painter = painters_[map_.index_of({x, y})];
        if (painter == nullptr || structure.box.area() <= painter->box.area()) painter = &structure;
      }
    }
  }

  const Strata& strata_;
  const Map& map_;
  const Tileset& tileset_;
  TiledLevel& level_;
  std::unordered_map<std::string_view, const Tile*> tiles_;
  std::unordered_set<std::string_view> listed_tiles_;  // all of whose copies get rectangles
  // For each structure: its own id, or that of the nearest that holds it.
  std::vector<int> object_ids_;
  std::unordered_map<int, const MapStructure*> painters_;  // of the cells that hold things
};

}  // namespace

void add_object_layers(const Strata& strata, const Tileset& tileset, TiledLevel& level) {
  ObjectLister lister(strata, tileset, level);
  TiledObjectLayer structures = lister.structures();
  level.object_layers.push_back(lister.things());
  level.object_layers.push_back(std::move(structures));
}

}  // namespace mapgen
