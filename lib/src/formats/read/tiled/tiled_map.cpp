#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/spelling.hpp"
#include "formats/read/tiled/tiled_document.hpp"
#include "formats/read/tiled/tiled_layers.hpp"
#include "formats/read/tiled/tiled_objects.hpp"

// Tiled's maps: doc.mapeditor.org/en/stable/reference/tmx-map-format.
namespace mapgen {
namespace {

TiledGrid grid_of(const Members& map) {
  const std::string& orientation = map.text("orientation");
  if (!orientation.empty() && orientation != "orthogonal" && orientation != "isometric") {
    throw Error("this map is " + in_quotes(orientation) +
                ", and only orthogonal and isometric maps are read");
  }
  const auto side = [&](const char* key) {
    return static_cast<double>(map.integer(key, 1, INT32_MAX));
  };
  return {orientation == "isometric", side("tilewidth"), side("tileheight")};
}

class TiledMapReader {
 public:
  TiledMapReader(Reading& reading, const nlohmann::json& tree)
      : reading_(reading),
        map_(tree),
        grid_(grid_of(map_)),
        listing_(reading.options),
        library_(reading, listing_),
        objects_(grid_, tiles_, library_, listing_, path_of(reading.input.name())) {}

  void read(Map& map) {
    if (!map_.flag("infinite")) {
      const std::int64_t width = map_.integer("width", 1, INT32_MAX);
      const std::int64_t height = map_.integer("height", 1, INT32_MAX);
      check_map_size(width, height);
      level_.bounds = {0, 0, static_cast<int>(width), static_cast<int>(height)};
    }
    for (const nlohmann::json& entry : map_.list("tilesets")) {
      library_.add_tileset(Members(entry), path_of(reading_.input.name()), tiles_);
    }
    add_layers(map_, {});
    if (level_.layers.empty() && level_.objects.empty()) throw Error("this map has no layers");
    if (map_.flag("infinite")) bound_infinite_map();
    take_walkable_property();
    flatten(level_, listing_, reading_, map);
    read_own_properties(map);
  }

 private:
  // What mapgen wrote of the map, with a tileset or without.
  void read_own_properties(Map& map) {
    for (const nlohmann::json& item : map_.list("properties")) {
      const Members property(item);
      const auto is = [&](const std::string& name) {
        return property.text("name") == "mapgen:" + name ||
               property.text("name") == "mapgen_" + name;
      };
      const auto count = [&] { return static_cast<int>(property.integer("value", 1, INT32_MAX)); };
      if (is("seed")) map.seed = printable(property.text("value"));
      if (is("level")) map.level = count();
      if (is("levels")) map.levels = count();
      if (is("quest") && !reading_.options.legend) {
        reading_.warn(0,
                      "this map has a quest, but a Tiled file does not hold its rules, so locks "
                      "and ledges count as floor; give its definition with --legend");
      }
    }
    if (map.level > map.levels || (map.level == 0 && map.levels > 0)) {
      throw Error(
          "mapgen's property 'level' should be from 1 to 'levels', and each needs the other");
    }
  }

  void add_layers(const Members& group, const LayerContext& around) {
    for (const nlohmann::json& item : group.list("layers")) {
      const Members layer(item);
      const std::string& type = layer.text("type");
      if (type == "imagelayer") continue;
      const LayerContext context = context_of(layer, around);
      if (type == "group") {
        add_layers(layer, context);
        continue;
      }
      try {
        if (type == "objectgroup") {
          for (const nlohmann::json& object : layer.list("objects")) {
            objects_.add(Members(object), context, level_);
          }
        } else {
          add_tile_layer(layer, context);
        }
      } catch (const Error& error) {
        throw Error("in the layer " + in_quotes(layer.text("name")) + ", " + error.what());
      }
    }
  }

  // A hidden layer counts like any other, as collisions are often drawn on one.
  LayerContext context_of(const Members& layer, const LayerContext& around) {
    Mark mark{.is_listed = listing_.offer("layers", layer.text("name"))};
    read_tiled_properties(layer, listing_, mark);
    const bool by_class = listing_.offer("classes", layer.text("class"));
    LayerContext context{identifier_of(layer.text("name")),
                         around.is_listed || mark.is_listed || by_class, around.x, around.y};
    // On an isometric map an offset shows height, and moves nothing to another cell.
    if (!grid_.is_isometric) {
      context.x += layer.number("offsetx") / grid_.cell_width;
      context.y += layer.number("offsety") / grid_.cell_height;
    }
    return context;
  }

  void add_tile_layer(const Members& layer, const LayerContext& context) {
    if (std::abs(context.x) > limits::map_side || std::abs(context.y) > limits::map_side) {
      throw Error("the offset is past the limit of 32,768 cells");
    }
    const Point offset =
        Extent{context.x, context.y, context.x + 1, context.y + 1}.cells().corner();
    if (std::abs(context.x - offset.x) == 0.5 || std::abs(context.y - offset.y) == 0.5) {
      // Each of its tiles is part of four cells, so any verdict on it would be a guess.
      if (layer.text("name").starts_with("corners_")) {
        throw Error(
            "--tileset drew the corners of cells, and not the cells; read the map's JSON instead");
      }
      reading_.warn(0, "the layer " + in_quotes(layer.text("name")) +
                           " is offset by half a tile, so its tiles are read as those of the cells "
                           "above and to the left");
    }
    // XML has no chunks to show that an empty layer is of an infinite map.
    const bool is_bare = map_.flag("infinite") && !layer.has("chunks") &&
                         !layer["data"].is_array() &&
                         layer.text("data").find_first_not_of(" \t\r\n") == std::string::npos;
    level_.layers.push_back({.name = context.layer,
                             .is_listed = context.is_listed,
                             .offset = offset,
                             .mark_of = [this](std::uint32_t number) { return mark_of(number); }});
    if (!is_bare) level_.layers.back().patches = read_patches(layer, level_);
  }

  void bound_infinite_map() {
    level_.bounds = bounds_of_tiles(level_);
    if (level_.bounds.empty()) throw Error("this infinite map has no tiles");
    if (level_.bounds.corner() == Point{}) return;
    reading_.note(0, "cells are counted from the corner of the map's tiles, which Tiled calls " +
                         point_text(level_.bounds.corner()));
  }

  // Where tiles have the property with only one value, the rest have the other.
  void take_walkable_property() {
    const bool some_do = library_.says_walkable(true);
    const bool some_do_not = library_.says_walkable(false);
    if (some_do || some_do_not) level_.kind_of_empty = some_do ? Kind::none : Kind::floor;
    unmarked_walk_ = some_do_not && !some_do;
    unmarked_block_ = some_do && !some_do_not;
  }

  Mark mark_of(std::uint32_t number) const {
    Mark mark = tiles_.mark_of(number);
    if (mark.kind || reading_.options.has_list()) return mark;
    if (unmarked_block_) mark.kind = Kind::wall;
    if (unmarked_walk_) {
      mark.kind = Kind::floor;
      mark.is_assumed = true;
    }
    return mark;
  }

  Reading& reading_;
  Members map_;
  TiledGrid grid_;
  Listing listing_;
  TiledLibrary library_;
  TiledTiles tiles_;
  TiledObjects objects_;
  LayeredMap level_;
  bool unmarked_walk_ = false;
  bool unmarked_block_ = false;
};

}  // namespace

void read_tiled_file(Reading& reading, const WholeFile& file, Map& map) {
  const nlohmann::json tree = parse_tiled_document(file);
  reading.at_line(0, [&] {
    const std::string& type = Members(tree).text("type");
    if (type == "tileset" || type == "template") throw Error("this is a " + type + ", not a map");
    if (type != "map") throw Error("this is not a map of Tiled's, but " + in_quotes(type));
    TiledMapReader(reading, tree).read(map);
  });
}

bool read_tiled(Reading& reading, Map& map) {
  if (reading.maps_read > 0) return false;
  read_tiled_file(reading, WholeFile::read(reading.input), map);
  return true;
}

}  // namespace mapgen
