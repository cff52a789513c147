#include "formats/write/json_text.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/tiled/level.hpp"

namespace mapgen {
namespace {

void add_tmj_properties(JsonFields& json, const Data& data) {
  json.add_objects("properties", data, [](JsonFields& property, const auto& entry) {
    Datum value = entry.second;
    property.add("name", entry.first).add("type", fit_tiled_property(value));
    property.add("value", value);
  });
}

void add_tmj_layer(JsonFields& json, const TiledLayer& layer) {
  json.add("type", "tilelayer").add("visible", true).add("opacity", 1).add("x", 0).add("y", 0);
  if (layer.offset != Point{}) json.add("offsetx", layer.offset.x).add("offsety", layer.offset.y);
  Output& data = json.add("width", layer.size.width).add("height", layer.size.height).start("data");
  put_gids(data << '[', layer, "");
  data << ']';
}

void add_tmj_layer(JsonFields& json, const TiledObjectLayer& layer) {
  json.add("type", "objectgroup").add("draworder", "index").add("visible", layer.is_visible);
  Output& output = json.add("opacity", 1).add("x", 0).add("y", 0).start("objects");
  put_json_list(output, layer.objects, [&](const TiledObject& object) {
    JsonFields::put_object(output << '\n', [&](JsonFields& fields) {
      fields.add("id", object.id).add("name", object.name).add("type", object.name);
      if (object.gid != 0) fields.add("gid", object.gid);
      fields.add("x", object.box.x).add("y", object.box.y).add("width", object.box.width);
      fields.add("height", object.box.height).add("rotation", 0).add("visible", true);
      add_tmj_properties(fields, object.properties);
    });
  });
}

}  // namespace

void put_tmj(Output& output, const TiledLevel& level) {
  int id = 0;
  const auto put_layer = [&](const auto& layer) {
    JsonFields::put_object(output << (id++ == 0 ? "\n" : ",\n"), [&](JsonFields& json) {
      add_tmj_layer(json.add("id", id).add("name", layer.name), layer);
    });
  };
  JsonFields::put_object(output, [&](JsonFields& json) {
    json.add("type", "map").add("version", tiled_format_version).add("tiledversion", tiled_release);
    json.add("orientation", "orthogonal").add("renderorder", "right-down").add("infinite", false);
    json.add("width", level.size.width).add("height", level.size.height);
    json.add("tilewidth", level.tile_size.width).add("tileheight", level.tile_size.height);
    json.add("backgroundcolor", color_text(picture_background));
    json.add("nextlayerid", level.layers.size() + level.object_layers.size() + 1);
    add_tmj_properties(json.add("nextobjectid", level.object_count + 1), level.properties);
    json.new_line().start("tilesets") << '[' << level.tileset << ']';
    json.new_line().start("layers") << '[';
    for (const TiledLayer& layer : level.layers) put_layer(layer);
    for (const TiledObjectLayer& layer : level.object_layers) put_layer(layer);
    output << ']';
  });
  output << '\n';
}

}  // namespace mapgen
