#include "formats/read/tiled/tiled_objects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "formats/read/spelling.hpp"
#include "formats/read/tiled/tiled_layers.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

// An instance's own members over its template's, and likewise its properties.
json over_template(const Members& instance, const json& model) {
  json object = model.is_object() ? model : json::object();
  for (const char* key : {"id", "name", "type", "x", "y", "width", "height", "rotation", "gid",
                          "ellipse", "capsule", "polygon", "polyline"}) {
    if (instance.has(key)) object[key] = instance[key];
  }
  std::map<std::string, json> properties;
  for (const Members& owner : {Members(model), instance}) {
    for (const json& property : owner.list("properties")) {
      properties[Members(property).text("name")] = property;
    }
  }
  object["properties"] = json::array();
  for (auto& [name, property] : properties) object["properties"].push_back(std::move(property));
  return object;
}

struct Pixel {
  double x = 0;
  double y = 0;
};

// Where in a tile object's picture its position is, from 0 to 1 across and down.
Pixel anchor_of(const std::string& alignment, bool is_isometric) {
  if (alignment.empty() || alignment == "unspecified") return {is_isometric ? 0.5 : 0, 1};
  return {alignment.ends_with("left")    ? 0
          : alignment.ends_with("right") ? 1
                                         : 0.5,
          alignment.starts_with("top")      ? 0
          : alignment.starts_with("bottom") ? 1
                                            : 0.5};
}

// Its corners, from its position, before it is turned.
std::vector<Pixel> outline_of(const Members& object, const TiledTileset* tileset, TiledGrid grid) {
  std::vector<Pixel> corners;
  for (const json& point : object.list(object.has("polygon") ? "polygon" : "polyline")) {
    corners.push_back({Members(point).number("x"), Members(point).number("y")});
  }
  if (!corners.empty()) return corners;
  Pixel size{object.number("width"), object.number("height")};
  Pixel anchor;
  if (object.has("gid")) {
    anchor = anchor_of(tileset != nullptr ? tileset->object_alignment : "", grid.is_isometric);
    if (size.x == 0 && tileset != nullptr) size = {tileset->tile_width, tileset->tile_height};
    // An isometric picture stands upright, and its size is not along the map's axes. It is on the
    // cell whose lowest corner is at the middle of its foot.
    if (grid.is_isometric) {
      const double right = (0.5 - anchor.x) * size.x * grid.cell_height / grid.cell_width;
      const double down = (1 - anchor.y) * size.y - grid.cell_height / 2;
      return {{down + right, down - right}};
    }
  }
  const double left = -anchor.x * size.x;
  const double top = -anchor.y * size.y;
  return {{left, top}, {left + size.x, top}, {left, top + size.y}, {left + size.x, top + size.y}};
}

Box cells_of_object(const Members& object, const TiledTileset* tileset, TiledGrid grid,
                    const LayerContext& context) {
  const bool stands_upright = grid.is_isometric && object.has("gid");
  const double angle = stands_upright ? 0 : object.number("rotation") * std::numbers::pi / 180;
  // On an isometric map, both axes count in a tile's height.
  const Pixel cell{grid.is_isometric ? grid.cell_height : grid.cell_width, grid.cell_height};
  // Sines are not exact, and an edge may run through the very centres of cells.
  const auto rounded = [](double place) { return std::round(place * 4096) / 4096; };
  std::optional<Extent> extent;
  for (const Pixel corner : outline_of(object, tileset, grid)) {
    const double right = corner.x * std::cos(angle) - corner.y * std::sin(angle);
    const double down = corner.x * std::sin(angle) + corner.y * std::cos(angle);
    const double x = rounded((object.number("x") + right) / cell.x + context.x);
    const double y = rounded((object.number("y") + down) / cell.y + context.y);
    const Extent old = extent.value_or(Extent{x, y, x, y});
    extent = {std::min(old.left, x), std::min(old.top, y), std::max(old.right, x),
              std::max(old.bottom, y)};
  }
  return extent.value_or(Extent{}).cells();
}

std::string shape_of(const Members& object, TiledGrid grid) {
  if (object.has("polygon")) return "a polygon";
  if (object.has("polyline")) return "a polyline";
  if (object.flag("ellipse") || object.flag("capsule")) return "round";
  const double degrees = object.number("rotation");
  return std::fmod(degrees, grid.is_isometric ? 180 : 90) != 0 ? "turned" : "";
}

}  // namespace

void TiledObjects::add(const Members& written, const LayerContext& context, LayeredMap& level) {
  json merged;
  const TiledTiles* tiles = &tiles_;
  if (written.has("template")) {
    const TiledTemplate& model = library_.template_at(path_beside(file_, written.text("template")));
    // Each instance is a copy, so a large template could fill the memory.
    level.charge(model.bytes);
    merged = over_template(written, model.object);
    if (!written.has("gid")) tiles = &model.tiles;
  }
  const Members object = merged.is_null() ? written : Members(merged);

  LayeredMap::Object made{.layer_is_listed = context.is_listed, .is_picture = object.has("gid")};
  const TiledTileset* tileset = nullptr;
  if (made.is_picture) {
    const auto number =
        without_flips(static_cast<std::uint32_t>(object.integer("gid", 0, UINT32_MAX)));
    made.mark = tiles->mark_of(number);
    tileset = tiles->tileset_of(number);
    // A template numbers its tiles in its own way.
    if (tiles == &tiles_) {
      made.mark.number = number;
      made.mark.is_listed =
          listing_.offer("numbers", std::to_string(number)) || made.mark.is_listed;
    }
  }
  const std::string& type = object.text("type");
  const std::string& name = object.text("name");
  if (!trimmed(type).empty()) made.mark.names.insert(made.mark.names.begin(), identifier_of(type));
  if (!trimmed(name).empty()) made.mark.names.push_back(identifier_of(name));
  made.mark.layer = context.layer;
  take_data(object, made);
  if (made.paints) {
    const bool by_class = listing_.offer("classes", type);
    made.mark.is_listed = listing_.offer("objects", name) || by_class || made.mark.is_listed;
    read_tiled_properties(object, listing_, made.mark);
  }
  made.box = cells_of_object(object, tileset, grid_, context);
  made.shape = shape_of(object, grid_);
  if (object["id"].is_number_integer()) {
    index_by_id_[object["id"].get<std::int64_t>()] = static_cast<int>(level.objects.size());
  }
  level.objects.push_back(std::move(made));
}

void TiledObjects::take_data(const Members& object, LayeredMap::Object& made) {
  std::map<std::string, Datum> data;
  for (const json& item : object.list("properties")) {
    const Members property(item);
    const std::string& name = property.text("name");
    const json& value = property["value"];
    if (name == "mapgen:parent" || name == "mapgen_parent") {
      made.paints = made.is_picture;
      const auto parent = index_by_id_.find(property.integer("value", 0, INT32_MAX));
      if (parent != index_by_id_.end()) made.structure.parent = parent->second;
    } else if (const auto datum = datum_of(value); datum && !name.starts_with("mapgen")) {
      data[printable(name)] = *datum;
    }
  }
  made.structure.data.assign(data.begin(), data.end());
}

}  // namespace mapgen
