#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/spelling.hpp"
#include "formats/read/tiled/tiled_document.hpp"
#include "formats/read/tiled/tiled_layers.hpp"
#include "formats/read/tiled/tiled_objects.hpp"
#include "formats/write/tiled/level.hpp"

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
  return {orientation == "isometric", {side("tilewidth"), side("tileheight")}};
}

// Takes a tile's pixels to cells, from the corner of the cell that it is laid on. Its picture
// stands on the bottom left of that cell, and may reach over others.
Affine from_layer_tile(const TiledTiles::Found& art, std::uint32_t gid, TiledGrid grid) {
  if (const auto height = art.tileset.isometric_height) {
    return Affine::scale({1 / *height, 1 / *height});
  }
  const Vector2 own = art.tile.size.x > 0 && art.tile.size.y > 0 ? art.tile.size : grid.cell;
  const Vector2 turned = (gid & transposed) != 0 ? Vector2{own.y, own.x} : own;
  const Vector2 size = art.tileset.fills_cell ? grid.cell : turned;
  const Vector2 corner{grid.is_isometric ? -grid.cell.x / 2 : 0, grid.cell.y - size.y};
  return Affine::scale({1 / own.x, 1 / own.y})
      .then(flips_of(gid))
      .then(Affine::scale(size))
      .then(Affine::shift(corner + art.tileset.offset))
      .then(grid.from_screen());
}

class TiledMapReader {
 public:
  TiledMapReader(Reading& reading, const nlohmann::json& tree)
      : reading_(reading),
        map_(tree),
        grid_(grid_of(map_)),
        listing_(reading.options),
        library_(reading, listing_, level_),
        own_(map_, tiles_, reading, listing_),
        objects_(grid_, tiles_, library_, listing_, own_, path_of(reading.input.name())) {}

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
    own_.find_tileset();
    add_layers(map_, {});
    if (level_.layers.empty() && level_.objects.empty()) throw Error("this map has no layers");
    objects_.link_parents(level_);
    level_.align_to_layers();
    if (map_.flag("infinite")) bound_infinite_map();
    own_.restore_cells(level_, layer_ids_);
    if (own_.has_legend()) {
      level_.own = &own_.head();
      level_.kind_of_empty = Kind::none;
    } else {
      infer_default_kind();
    }
    map = own_.head();
    flatten(level_, listing_, reading_, map);
  }

 private:
  void add_layers(const Members& group, const LayerContext& around) {
    for (const nlohmann::json& item : group.list("layers")) {
      const Members layer(item);
      const std::string& type = layer.text("type");
      if (type == "imagelayer") {
        listing_.offer_unread(layer.text("name"), "an image layer");
        continue;
      }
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

  LayerContext context_of(const Members& layer, const LayerContext& around) {
    CellTraits traits{.is_listed = listing_.offer("layers", layer.text("name"))};
    TiledProperties properties = library_.project().defaults_of(layer.text("class"), "layer");
    overlay_properties(layer, properties);
    library_.read_properties(properties, traits);
    const bool by_class = listing_.offer("classes", layer.text("class"));
    LayerContext context{
        .layer = identifier_of(layer.text("name")),
        .is_listed = around.is_listed || traits.is_listed || by_class,
        .is_hidden = around.is_hidden || (layer.has("visible") && !layer.flag("visible")),
        .kind = around.kind,
        .offset = around.offset};
    if (traits.kind) {
      const bool is_walkable = Tile{.kind = *traits.kind}.walkable();
      context.kind = is_walkable ? Kind::floor : Kind::wall;
      (is_walkable ? a_layer_is_walkable_ : a_layer_blocks_) = true;
    }
    // On an isometric map an offset shows height, and moves nothing to another cell.
    if (!grid_.is_isometric) {
      context.offset = context.offset + Vector2{layer.number("offsetx") / grid_.cell.x,
                                                layer.number("offsety") / grid_.cell.y};
    }
    return context;
  }

  void add_tile_layer(const Members& layer, const LayerContext& context) {
    const Vector2 offset = context.offset;
    if (std::abs(offset.x) > limits::map_side || std::abs(offset.y) > limits::map_side) {
      throw Error("the offset is past the limit of 32,768 cells");
    }
    // XML has no chunks to show that an empty layer is of an infinite map.
    const bool is_bare = map_.flag("infinite") && !layer.has("chunks") &&
                         !layer["data"].is_array() &&
                         layer.text("data").find_first_not_of(" \t\r\n") == std::string::npos;
    std::vector<LayeredMap::Patch> patches;
    if (!is_bare) patches = read_patches(layer, level_);
    if (own_.takes_corner_layer(layer.text("name"), patches)) return;
    // Each of its tiles is part of four cells, so any verdict on it would be a guess.
    if (layer.text("name").starts_with("corners_") && offset.x != std::floor(offset.x)) {
      throw Error(
          "--tileset drew the corners of cells, and not the cells; read the map's JSON instead");
    }
    layer_ids_.push_back(layer.number("id"));
    level_.layers.push_back(
        {.name = context.layer,
         .is_listed = context.is_listed,
         .is_hidden = context.is_hidden,
         .offset = offset,
         .patches = std::move(patches),
         .tile_of = [this, context](std::uint32_t gid) { return tile_of(gid, context); }});
  }

  void bound_infinite_map() {
    level_.bounds = bounds_of_tiles(level_);
    if (level_.bounds.empty()) throw Error("this infinite map has no tiles");
    check_map_size(level_.bounds.width, level_.bounds.height);
    if (level_.bounds.corner() == Point{}) return;
    reading_.note(0, "cells are counted from the corner of the map's tiles, which Tiled calls " +
                         point_text(level_.bounds.corner()));
  }

  // If the file says only what blocks, or only what is walkable, the rest is the other. The tiles'
  // property `walkable` has the first say, then the layers', and then the collision shapes.
  void infer_default_kind() {
    bool some_do = library_.says_walkable(true);
    bool some_do_not = library_.says_walkable(false);
    if (!some_do && !some_do_not) {
      some_do = a_layer_is_walkable_;
      some_do_not = a_layer_blocks_ || (!some_do && has_blocking_shape());
    }
    if (!some_do && !some_do_not) return;
    level_.kind_of_empty = some_do || a_layer_is_walkable_ ? Kind::none : Kind::floor;
    if (some_do != some_do_not) default_kind_ = some_do ? Kind::wall : Kind::floor;
  }

  bool has_blocking_shape() {
    if (reading_.options.has_walls_or_walkable() || reading_.options.legend) return false;
    for (const auto& [first, tileset] : tiles_.all()) {
      for (const auto& [id, tile] : tileset->tiles) {
        if (tile.shapes.empty()) continue;
        if (!level_.cells_of(tile_of(first + id, {}).collision).empty()) return true;
      }
    }
    return false;
  }

  LayeredMap::LayerTile tile_of(std::uint32_t gid, const LayerContext& context) {
    const TiledTiles::Found art = tiles_.find(gid);
    CellTraits traits = art.tile.traits;
    traits.number = without_flips(gid);
    traits.axes = axes_of(gid, 0, grid_);
    own_.describe_tile(art, traits);
    context.pass_kind_to(traits);
    LayeredMap::Collision collision = library_.collision_of(art.tile, traits);
    // A legend has a tile for every cell, and so overrules the shapes that no list names.
    if (context.is_listed || (reading_.options.legend && !collision.is_listed)) collision = {};
    for (Polygon& shape : collision.shapes) shape = from_layer_tile(art, gid, grid_)(shape);
    if (!traits.kind && !reading_.options.has_walls_or_walkable()) {
      traits.kind = default_kind_;
      traits.is_assumed = default_kind_ == Kind::floor;
    }
    return {std::move(traits), std::move(collision)};
  }

  Reading& reading_;
  Members map_;
  TiledGrid grid_;
  Listing listing_;
  LayeredMap level_;
  TiledLibrary library_;
  TiledTiles tiles_;
  OwnTiledMap own_;
  TiledObjects objects_;
  std::vector<double> layer_ids_;
  bool a_layer_is_walkable_ = false;
  bool a_layer_blocks_ = false;
  std::optional<Kind> default_kind_;  // the kind of a tile that has no `walkable`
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
