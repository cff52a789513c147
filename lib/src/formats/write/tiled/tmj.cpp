#include "formats/write/json_text.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/tiled/level.hpp"

namespace mapgen {
namespace {

void put_tmj_properties(Output& output, const Data& data) {
  put_json_list(output << R"(,"properties":)", data, [&](const auto& entry) {
    Datum value = entry.second;
    output << R"({"name":)" << JsonString{entry.first} << R"(,"type":")"
           << fit_tiled_property(value) << R"(","value":)";
    put_json(output, value);
    output << '}';
  });
}

void put_tmj_layer(Output& output, const TiledLayer& layer) {
  output << R"(,"name":)" << JsonString{layer.name}
         << R"(,"type":"tilelayer","visible":true,"opacity":1,"x":0,"y":0)";
  if (layer.offset != Point{}) {
    output << R"(,"offsetx":)" << layer.offset.x << R"(,"offsety":)" << layer.offset.y;
  }
  output << R"(,"width":)" << layer.size.width << R"(,"height":)" << layer.size.height
         << R"(,"data":[)";
  put_gids(output, layer, "");
  output << "]}";
}

void put_tmj_layer(Output& output, const TiledObjectLayer& layer) {
  output << R"(,"name":)" << JsonString{layer.name}
         << R"(,"type":"objectgroup","draworder":"index","visible":)"
         << (layer.is_visible ? "true" : "false") << R"(,"opacity":1,"x":0,"y":0,"objects":)";
  put_json_list(output, layer.objects, [&](const TiledObject& object) {
    output << "\n{\"id\":" << object.id << R"(,"name":)" << JsonString{object.name} << R"(,"type":)"
           << JsonString{object.name};
    if (object.gid != 0) output << R"(,"gid":)" << object.gid;
    output << R"(,"x":)" << object.box.x << R"(,"y":)" << object.box.y << R"(,"width":)"
           << object.box.width << R"(,"height":)" << object.box.height
           << R"(,"rotation":0,"visible":true)";
    put_tmj_properties(output, object.properties);
    output << '}';
  });
  output << '}';
}

}  // namespace

void put_tmj(Output& output, const TiledLevel& level) {
  output << R"({"type":"map","version":")" << tiled_format_version << R"(","tiledversion":")"
         << tiled_release << R"(","orientation":"orthogonal","renderorder":"right-down")"
         << R"(,"infinite":false,"width":)" << level.size.width << R"(,"height":)"
         << level.size.height << R"(,"tilewidth":)" << level.tile_size.width << R"(,"tileheight":)"
         << level.tile_size.height << R"(,"backgroundcolor":")" << color_text(picture_background)
         << R"(","nextlayerid":)"
         << static_cast<int>(level.layers.size() + level.object_layers.size()) + 1
         << R"(,"nextobjectid":)" << level.object_count + 1;
  put_tmj_properties(output, level.properties);
  output << ",\n\"tilesets\":[" << level.tileset << "],\n\"layers\":[";
  int id = 0;
  const auto put_layer = [&](const auto& layer) {
    output << (id++ == 0 ? "\n" : ",\n");
    put_tmj_layer(output << R"({"id":)" << id, layer);
  };
  for (const TiledLayer& layer : level.layers) put_layer(layer);
  for (const TiledObjectLayer& layer : level.object_layers) put_layer(layer);
  output << "]}\n";
}

}  // namespace mapgen
