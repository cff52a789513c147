#include "formats/read/tiled/tiled_objects.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "base/text.hpp"
#include "formats/read/spelling.hpp"
#include "formats/read/tiled/tiled_layers.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

// An instance's own members over its template's, and likewise its properties. Tiled takes an empty
// name, class or size, and the tile 0, for ones that were left out.
json over_template(const Members& instance, const json& model) {
  json object = model.is_object() ? model : json::object();
  for (const char* key : {"id", "x", "y", "rotation"}) {
    if (instance.has(key)) object[key] = instance[key];
  }
  for (const char* key : {"name", "type", "width", "height", "gid"}) {
    if (!instance.has(key)) continue;
    const auto& value = instance[key];
    const bool is_blank = value.is_string() ? value.get<std::string>().empty() : value == 0;
    if (!is_blank) object[key] = value;
  }
  const auto shapes = {"ellipse", "capsule", "point", "polygon", "polyline"};
  if (std::ranges::any_of(shapes, [&](const char* key) { return instance.has(key); })) {
    for (const char* key : shapes) object[key] = instance[key];
  }
  TiledProperties properties;
  overlay_properties(Members(model), properties);
  overlay_properties(instance, properties);
  object["properties"] = json::array();
  for (const auto& entry : properties) object["properties"].push_back(*entry.second);
  return object;
}

std::uint32_t gid_of(const Members& object) {
  return object.has("gid") ? static_cast<std::uint32_t>(object.integer("gid", 0, UINT32_MAX)) : 0;
}

// Where in a tile object's picture its position is, from 0 to 1 across and down.
Vector2 anchor_of(const std::string& alignment, bool is_isometric) {
  if (alignment.empty() || alignment == "unspecified") return {is_isometric ? 0.5 : 0, 1};
  return {alignment.ends_with("left")    ? 0
          : alignment.ends_with("right") ? 1
                                         : 0.5,
          alignment.starts_with("top")      ? 0
          : alignment.starts_with("bottom") ? 1
                                            : 0.5};
}

std::string shape_of(const Members& object, TiledGrid grid) {
  if (object.has("polygon")) return "a polygon";
  if (object.has("polyline")) return "a polyline";
  if (object.flag("ellipse") || object.flag("capsule")) return "round";
  const double degrees = object.number("rotation");
  return std::fmod(degrees, grid.is_isometric ? 180 : 90) != 0 ? "turned" : "";
}

Data data_of_object(const Members& object) {
  std::map<std::string, Datum> data;
  for (const json& item : object.list("properties")) {
    const Members property(item);
    const std::string& name = property.text("name");
    const auto datum = datum_of(property["value"]);
    if (datum && !name.starts_with("mapgen")) data[printable(name)] = *datum;
  }
  return {data.begin(), data.end()};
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
    if (gid_of(written) == 0) tiles = &model.tiles;
  }
  const Members object = merged.is_null() ? written : Members(merged);
  const std::uint32_t gid = gid_of(object);

  LayeredMap::Object made{.structure = {.data = data_of_object(object)},
                          .layer_is_listed = context.is_listed,
                          .layer_is_hidden = context.is_hidden,
                          .is_picture = gid != 0,
                          .is_line = is_line(object),
                          .shape = shape_of(object, grid_)};
  const std::optional<int> parent = read_own_structure(object, made.structure);
  made.is_own = parent.has_value();
  ids_.push_back({object.number("id"), 1.0 * parent.value_or(0)});
  resolve(object, *tiles, made);
  CellTraits& traits = made.traits;
  traits.layer = context.layer;
  if (made.paints) context.pass_kind_to(traits);
  traits.axes = axes_of(gid, object.number("rotation"), grid_);
  if (!made.is_own && traits.own == nullptr && !context.is_listed) {
    made.collision = library_.collision_of(tiles->find(gid).tile, traits);
  }
  locate(object, *tiles, context, made);
  level.objects.push_back(std::move(made));
}

// Gives the object its traits, and says whether it paints.
void TiledObjects::resolve(const Members& object, const TiledTiles& tiles,
                           LayeredMap::Object& made) {
  const TiledTiles::Found found = tiles.find(gid_of(object));
  const Members tile(found.tile.entry);
  const bool has_class = !trimmed(object.text("type")).empty();
  const std::string& type = has_class ? object.text("type") : tile.text("type");
  const std::string& name = object.text("name");
  CellTraits& traits = made.traits;
  if (!trimmed(type).empty()) traits.names.push_back(identifier_of(type));
  // mapgen writes a name as the class too, so if they differ, the user has changed one.
  const bool is_reclassed = made.is_own && type != name && own_.has_tile(type);
  if (!trimmed(name).empty() && !is_reclassed) traits.names.push_back(identifier_of(name));
  made.paints = made.is_own ? made.is_picture || is_reclassed : !object.has("text") || has_class;
  if (!made.paints) return;

  TiledProperties properties = library_.project().defaults_of(type, "object");
  if (properties.empty() && !has_class) properties = library_.project().defaults_of(type, "tile");
  overlay_properties(tile, properties);
  overlay_properties(object, properties);
  library_.read_properties(properties, traits);
  const bool by_class = listing_.offer("classes", type);
  const bool by_name = listing_.offer("objects", name);
  traits.is_listed = traits.is_listed || by_class || by_name;
  if (!made.is_picture) return;
  // A template numbers its tiles in its own way.
  if (const auto first = tiles_.first_number_of(found.tileset)) traits.number = *first + found.id;
  if (&tiles == &tiles_) traits.number = without_flips(gid_of(object));
  if (traits.number && listing_.offer("numbers", std::to_string(*traits.number)))
    traits.is_listed = true;
  if (made.is_own) traits.number.reset();
  own_.describe_object(found, has_class, object, traits);
}

void TiledObjects::locate(const Members& object, const TiledTiles& tiles,
                          const LayerContext& context, LayeredMap::Object& made) const {
  const Affine to_cells = grid_.from_pixels().then(Affine::shift(context.offset));
  const Vector2 position = to_cells(Vector2{object.number("x"), object.number("y")});
  if (!made.is_picture) {
    made.extent = Extent::around(placement_of(object).then(to_cells)(outline_of(object)));
    return;
  }
  // A thing of mapgen's has the size of its art, but stands on the cell at its position.
  if (made.is_own) {
    made.extent = Extent{0, -1, 1, 0}.moved(position);
    return;
  }
  const auto [tileset, tile, id] = tiles.find(gid_of(object));
  Vector2 size{object.number("width"), object.number("height")};
  if (size.x == 0) size = tile.size;
  const Vector2 per_pixel{tile.size.x > 0 ? 1 / tile.size.x : 0,
                          tile.size.y > 0 ? 1 / tile.size.y : 0};
  // The tileset's offset is scaled and rotated with the picture. On an isometric map it only makes
  // up for the height of the art.
  const Vector2 offset = Affine::scale(per_pixel)(tileset.offset);
  const auto from_picture = [&](Vector2 shift) {
    return Affine::shift(shift - anchor_of(tileset.object_alignment, grid_.is_isometric))
        .then(Affine::scale(size))
        .then(Affine::rotation(grid_.is_isometric ? 0 : object.number("rotation")))
        .then(grid_.from_screen())
        .then(Affine::shift(position));
  };
  // An isometric picture is on the cell whose lowest corner is at the middle of its foot.
  const Vector2 foot = from_picture({})(Vector2{0.5, 1});
  made.extent = Extent::around(grid_.is_isometric
                                   ? Polygon{foot - Vector2{0.5, 0.5}}
                                   : from_picture(offset)(Polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}}));
  const Affine from_tile =
      tileset.isometric_height
          ? Affine::scale(Vector2{1, 1} * (1 / *tileset.isometric_height))
                .then(Affine::shift(foot - Vector2{1, 1}))
          : Affine::scale(per_pixel).then(flips_of(gid_of(object))).then(from_picture(offset));
  for (Polygon& shape : made.collision.shapes) shape = from_tile(shape);
}

void TiledObjects::link_parents(LayeredMap& level) const {
  if (std::ranges::none_of(level.objects, &LayeredMap::Object::is_own)) return;
  std::vector<std::size_t> order(ids_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) {
    return std::tuple(!level.objects[index].is_own, ids_[index].own, index);
  });
  std::vector<LayeredMap::Object> objects;
  std::map<double, int> index_by_id;
  for (const std::size_t index : order) {
    objects.push_back(std::move(level.objects[index]));
    const auto parent = index_by_id.find(ids_[index].parent);
    if (objects.back().is_own && parent != index_by_id.end()) {
      objects.back().structure.parent = parent->second;
    }
    index_by_id[ids_[index].own] = static_cast<int>(objects.size()) - 1;
  }
  level.objects = std::move(objects);
}

}  // namespace mapgen
