#include "formats/write/json_text.hpp"
#include "formats/write/pictures/picture.hpp"
#include "formats/write/tiled/level.hpp"
#include "formats/write/tiled/xml_text.hpp"

namespace mapgen {
namespace {

void put_tmx_properties(Output& output, const Data& data, std::string_view indent) {
  if (data.empty()) return;
  output << indent << "<properties>\n";
  for (auto [name, value] : data) {
    const std::string_view type = fit_tiled_property(value);
    output << indent << " <property" << XmlAttribute("name", name) << XmlAttribute("type", type);
    if (const auto* text = std::get_if<std::string>(&value)) {
      output << XmlAttribute("value", *text);
    } else {
      put_json(output << " value=\"", value);
      output << '"';
    }
    output << "/>\n";
  }
  output << indent << "</properties>\n";
}

void put_tmx_layer(Output& output, const TiledLayer& layer, int id) {
  output << " <layer" << XmlAttribute("id", id) << XmlAttribute("name", layer.name)
         << XmlAttribute("width", layer.size.width) << XmlAttribute("height", layer.size.height);
  if (layer.offset != Point{}) {
    output << XmlAttribute("offsetx", layer.offset.x) << XmlAttribute("offsety", layer.offset.y);
  }
  put_gids(output << ">\n  <data encoding=\"csv\">\n", layer, "\n");
  output << "\n</data>\n </layer>\n";
}

void put_tmx_layer(Output& output, const TiledObjectLayer& layer, int id) {
  output << " <objectgroup" << XmlAttribute("id", id) << XmlAttribute("name", layer.name)
         << R"( draworder="index")" << (layer.is_visible ? ">\n" : " visible=\"0\">\n");
  for (const TiledObject& object : layer.objects) {
    output << "  <object" << XmlAttribute("id", object.id) << XmlAttribute("name", object.name)
           << XmlAttribute("type", object.name);
    if (object.gid != 0) output << XmlAttribute("gid", object.gid);
    output << XmlAttribute("x", object.box.x) << XmlAttribute("y", object.box.y)
           << XmlAttribute("width", object.box.width) << XmlAttribute("height", object.box.height)
           << ">\n";
    put_tmx_properties(output, object.properties, "   ");
    output << "  </object>\n";
  }
  output << " </objectgroup>\n";
}

}  // namespace

void put_tmx(Output& output, const TiledLevel& level) {
  output << xml_declaration << "<map" << XmlAttribute("version", tiled_format_version)
         << XmlAttribute("tiledversion", tiled_release)
         << R"( orientation="orthogonal" renderorder="right-down")"
         << XmlAttribute("width", level.size.width) << XmlAttribute("height", level.size.height)
         << XmlAttribute("tilewidth", level.tile_size.width)
         << XmlAttribute("tileheight", level.tile_size.height) << R"( infinite="0")"
         << XmlAttribute("backgroundcolor", color_text(picture_background))
         << XmlAttribute("nextlayerid",
                         std::ssize(level.layers) + std::ssize(level.object_layers) + 1)
         << XmlAttribute("nextobjectid", level.object_count + 1) << ">\n";
  put_tmx_properties(output, level.properties, " ");
  output << level.tileset;
  int id = 0;
  for (const TiledLayer& layer : level.layers) put_tmx_layer(output, layer, ++id);
  for (const TiledObjectLayer& layer : level.object_layers) put_tmx_layer(output, layer, ++id);
  output << "</map>\n";
}

}  // namespace mapgen
