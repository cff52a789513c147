// A tileset's document, as it goes into a map.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/paths.hpp"
#include "formats/art/tiled/tileset_file.hpp"
#include "formats/read/tiled/tiled_document.hpp"
#include "formats/write/tiled/xml_text.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

void move_path(json& path, const std::filesystem::path& from, const std::filesystem::path& to) {
  if (!path.is_string() || path.get_ref<const std::string&>().empty()) return;
  path = path_from(to, from / path_of(path.get<std::string>()));
}

void move_paths(json& node, const std::filesystem::path& from, const std::filesystem::path& to) {
  if (!node.is_structured()) return;
  for (const auto& item : node.items()) {
    const bool is_value = item.key() == "value";
    if (is_value ? node.value("type", "") == "file"
                 : item.key() == "image" || item.key() == "template") {
      move_path(item.value(), from, to);
    } else if (!is_value || item.value().is_array()) {
      move_paths(item.value(), from, to);
    }
  }
}

// Leaves each property of a class with just its members' values, as Tiled's JSON has them.
void drop_member_types(json& node) {
  if (!node.is_structured()) return;
  for (json& inner : node) drop_member_types(inner);
  if (!node.contains("value") || !node.contains("properties")) return;
  for (json& member : node["properties"]) {
    node["value"][member.value("name", "")] = std::move(member["value"]);
  }
  node.erase("properties");
}

// XML leaves out what has its default, but Tiled takes a missing member of JSON for 0 or false.
void fill_defaults(json& tileset) {
  const auto fill = [](json& node, const json& defaults) {
    for (const auto& item : defaults.items()) node.emplace(item.key(), item.value());
  };
  const auto each = [](json& node, const char* list, const auto& visit) {
    if (!node.contains(list)) return;
    for (json& item : node[list]) visit(item);
  };
  const json shape = {{"name", ""},  {"type", ""},    {"width", 0},
                      {"height", 0}, {"rotation", 0}, {"visible", true}};
  fill(tileset, {{"name", "tileset"}, {"margin", 0}, {"spacing", 0}});
  each(tileset, "tiles", [&](json& tile) {
    if (!tile.contains("objectgroup")) return;
    fill(tile["objectgroup"], {{"name", ""},
                               {"opacity", 1},
                               {"visible", true},
                               {"x", 0},
                               {"y", 0},
                               {"objects", json::array()}});
    each(tile["objectgroup"], "objects", [&](json& object) {
      if (!object.contains("template")) fill(object, shape);
    });
  });
  each(tileset, "wangsets", [&](json& set) {
    each(set, "colors", [&](json& color) { fill(color, {{"probability", 1}}); });
  });
}

std::string plain_text(const json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// The reverse of what tiled_document.cpp does, for the parts of a tileset.
class TilesetXmlWriter {
 public:
  TilesetXmlWriter(Output& output, int depth) : output_(output), depth_(depth) {}

  void element(std::string_view tag, const json& node) {
    open(tag);
    for (const auto& item : node.items()) put_attribute(tag, item.key(), item.value());
    close_around(tag, [&] { put_children(tag, node); });
  }

 private:
  void open(std::string_view tag) {
    if (std::exchange(is_open_, true)) output_ << ">\n";
    output_ << std::string(depth_, ' ') << '<' << tag;
  }
  template <typename PutChildren>
  void close_around(std::string_view tag, PutChildren put) {
    ++depth_;
    put();
    --depth_;
    if (std::exchange(is_open_, false)) {
      output_ << "/>\n";
    } else {
      output_ << std::string(depth_, ' ') << "</" << tag << ">\n";
    }
  }

  void put_attribute(std::string_view tag, const std::string& key, const json& value) {
    constexpr auto elsewhere = std::to_array<std::string_view>(
        {"image", "imagewidth", "imageheight", "transparentcolor", "ellipse", "point", "capsule"});
    const bool is_name = !key.empty() && std::ranges::all_of(key, [](char letter) {
      return letter >= 'a' && letter <= 'z';
    });
    if (!is_name || std::ranges::count(elsewhere, key) > 0 || value.is_null()) return;
    if (key == "type" && (tag == "tileset" || tag == "objectgroup")) return;
    if (key == "wangid") {
      const std::string list = value.dump();
      output_ << XmlAttribute(key, std::string_view(list).substr(1, list.size() - 2));
    } else if (value.is_boolean() && key != "value") {
      output_ << XmlAttribute(key, value.get<bool>() ? 1 : 0);
    } else if (value.is_primitive() && key != "text") {
      output_ << XmlAttribute(key, plain_text(value));
    }
  }

  void put_children(std::string_view tag, const json& node) {
    const auto each = [&](const char* key, std::string_view inner) {
      if (!node.contains(key)) return;
      for (const json& item : node[key]) element(inner, item);
    };
    const auto wrapped = [&](const char* key, std::string_view inner) {
      if (!node.contains(key)) return;
      open(key);
      close_around(key, [&] { each(key, inner); });
    };
    const auto only = [&](const char* key) {
      if (node.contains(key) && node[key].is_object()) element(key, node[key]);
    };
    for (const char* key : {"tileoffset", "grid", "transformations"}) only(key);
    wrapped("properties", "property");
    if (node.contains("value") && node["value"].is_array()) each("value", "item");
    if (node.contains("value") && node["value"].is_object() && !node.contains("properties")) {
      put_members(node["value"]);
    }
    if (node.contains("image")) put_image(node);
    each("tiles", "tile");
    only("objectgroup");
    each("objects", "object");
    if (tag == "object") put_shape(node);
    wrapped("animation", "frame");
    wrapped("wangsets", "wangset");
    each("colors", "wangcolor");
    each("wangtiles", "wangtile");
  }

  // For a class whose members' types are not known, as in JSON: goes by their values.
  void put_members(const json& members) {
    put_children("", {{"properties", list_properties(members)}});
  }

  void put_image(const json& node) {
    json image = {{"source", node["image"]},
                  {"width", node.value("imagewidth", json())},
                  {"height", node.value("imageheight", json())}};
    const std::string color = node.value("transparentcolor", "");
    if (!color.empty()) image["trans"] = color.substr(1);
    element("image", image);
  }

  void put_shape(const json& object) {
    for (const char* shape : {"ellipse", "point", "capsule"}) {
      if (object.value(shape, false)) element(shape, json::object());
    }
    for (const char* shape : {"polygon", "polyline"}) {
      if (!object.contains(shape)) continue;
      std::string points;
      for (const json& point : object[shape]) {
        points += (points.empty() ? "" : " ") + point.at("x").dump() + ',' + point.at("y").dump();
      }
      element(shape, {{"points", points}});
    }
  }

  Output& output_;
  int depth_;
  bool is_open_ = false;  // the latest start tag lacks its '>'
};

}  // namespace

std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& file) {
  const auto whole = [](const std::filesystem::path& part) {
    return (std::filesystem::current_path() / part).lexically_normal();
  };
  return path_text(whole(file).lexically_proximate(whole(folder)));
}

json embed_tileset(json document, const std::filesystem::path& from,
                   const std::filesystem::path& to) {
  // Phaser hangs every tile object from its bottom left corner, whatever objectalignment says.
  for (const char* key : {"type", "version", "tiledversion", "editorsettings", "terrains", "source",
                          "objectalignment"}) {
    document.erase(key);
  }
  document["firstgid"] = 1;
  move_paths(document, from, to);
  fill_defaults(document);
  return document;
}

std::string tileset_json(json document) {
  drop_member_types(document);
  return document.dump(-1, ' ', false, json::error_handler_t::replace);
}

void put_tileset_xml(Output& output, const json& document, int depth) {
  TilesetXmlWriter(output, depth).element("tileset", document);
}

}  // namespace mapgen
