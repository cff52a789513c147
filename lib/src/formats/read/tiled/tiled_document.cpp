#include "formats/read/tiled/tiled_document.hpp"

#include <algorithm>
#include <array>

#ifndef MAPGEN_NO_PUGIXML
#include <pugixml.hpp>
#endif

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// The text itself if it is no number, for Members to refuse.
json number_or_text(std::string_view text) {
  const bool may_be = text.find_first_not_of("0123456789+-.eE ") == std::string_view::npos;
  json number = may_be ? json::parse(text, nullptr, false) : json();
  return number.is_number() ? number : json(text);
}

#ifdef MAPGEN_NO_PUGIXML

json parse_tiled_xml(const WholeFile& file) {
  throw Error(located(file.name, 0,
                      "this mapgen was built without pugixml, which reads Tiled's XML; have Tiled "
                      "save it as JSON"));
}

#else

json flag_or_text(std::string_view text) {
  const std::string word = lower_case(text);
  return is_among(word, {"1", "true", "0", "false"}) ? json(word == "1" || word == "true")
                                                     : json(text);
}

json attributes_of(const pugi::xml_node& element) {
  json object = json::object();
  for (const pugi::xml_attribute& attribute : element.attributes()) {
    const std::string_view name = attribute.name();
    const bool is_text = is_among(name, {"name", "type", "class", "source", "template", "version",
                                         "tiledversion", "fontfamily", "value", "propertytype"});
    const bool is_flag = is_among(name, {"visible", "locked", "infinite", "repeatx", "repeaty",
                                         "hflip", "vflip", "rotate", "preferuntransformed", "wrap",
                                         "bold", "italic", "underline", "strikeout", "kerning"});
    object[attribute.name()] = is_text   ? json(attribute.value())
                               : is_flag ? flag_or_text(attribute.value())
                                         : number_or_text(attribute.value());
  }
  return object;
}

json numbers_of(std::string text) {
  std::ranges::replace(text, ',', ' ');
  json numbers = json::array();
  std::string_view rest = text;
  for (std::string_view word; !(word = take_word(rest)).empty();) {
    numbers.push_back(number_or_text(word));
  }
  return numbers;
}

json points_of(const pugi::xml_node& element) {
  const json numbers = numbers_of(element.attribute("points").value());
  json points = json::array();
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
    points.push_back({{"x", numbers[at]}, {"y", numbers[at + 1]}});
  }
  return points;
}

// The cells of a <data> or a <chunk>.
json cells_of(const pugi::xml_node& element) {
  if (element.child("tile").empty()) return element.text().get();
  json cells = json::array();
  for (const pugi::xml_node& tile : element.children("tile")) {
    cells.push_back(number_or_text(tile.attribute("gid").as_string("0")));
  }
  return cells;
}

class XmlSpelling {
 public:
  explicit XmlSpelling(const WholeFile& file) : file_(file) {}

  json convert(const pugi::xml_node& element, int depth) const {
    if (depth > limits::nesting) {
      file_.fail_at(element.offset_debug(), "nested past the limit of 64 levels");
    }
    json object = attributes_of(element);
    const std::string_view name = element.name();
    for (const pugi::xml_node& child : element.children()) add(object, name, child, depth + 1);
    if (name == "layer") object["type"] = "tilelayer";
    if (depth == 0 || is_among(name, {"objectgroup", "imagelayer", "group"})) object["type"] = name;
    if (name == "text") object["text"] = element.text().get();
    if (name == "wangtile") object["wangid"] = numbers_of(element.attribute("wangid").value());
    if (name == "chunk") object["data"] = cells_of(element);
    if (name == "property" || name == "item") convert_property(object, element);
    return object;
  }

 private:
  static void append(json& object, const char* list, json item) {
    // An attribute may have taken the name.
    if (!object[list].is_array()) object[list] = json::array();
    object[list].push_back(std::move(item));
  }

  void add(json& object, std::string_view parent, const pugi::xml_node& child, int depth) const {
    const std::string_view name = child.name();
    const bool is_only_one = is_among(name, {"tileoffset", "grid", "transformations", "text"}) ||
                             (parent == "tile" && name == "objectgroup") ||
                             (parent == "template" && is_among(name, {"tileset", "object"}));
    if (is_only_one) {
      object[child.name()] = convert(child, depth);
    } else if (is_among(name, {"layer", "objectgroup", "imagelayer", "group"})) {
      append(object, "layers", convert(child, depth));
    } else if (is_among(name, {"tileset", "object", "wangtile", "chunk", "item"}) ||
               (name == "tile" && parent == "tileset")) {
      append(object, (std::string(name) + 's').c_str(), convert(child, depth));
    } else if (name == "objecttype" || parent == "objecttype") {
      append(object, name == "property" ? "properties" : "objecttypes", convert(child, depth));
    } else if (name == "wangcolor") {
      append(object, "colors", convert(child, depth));
    } else if (is_among(name, {"properties", "wangsets", "animation"})) {
      for (const pugi::xml_node& item : child.children()) {
        if (item.type() == pugi::node_element) append(object, child.name(), convert(item, depth));
      }
    } else if (is_among(name, {"ellipse", "point", "capsule"})) {
      object[child.name()] = true;
    } else if (is_among(name, {"polygon", "polyline"})) {
      object[child.name()] = points_of(child);
    } else if (name == "image") {
      add_image(object, child);
    } else if (name == "data") {
      object.update(convert(child, depth));
      if (!object.contains("chunks")) object["data"] = cells_of(child);
    }
  }

  static void add_image(json& object, const pugi::xml_node& element) {
    const json image = attributes_of(element);
    object["image"] = element.attribute("source").value();
    if (image.contains("width")) object["imagewidth"] = image["width"];
    if (image.contains("height")) object["imageheight"] = image["height"];
    const std::string color = element.attribute("trans").value();
    if (!color.empty()) object["transparentcolor"] = color.starts_with('#') ? color : '#' + color;
  }

  static void convert_property(json& property, const pugi::xml_node& element) {
    const std::string type = element.attribute("type").as_string("string");
    // A value of several lines is the element's text.
    const char* text = element.attribute("value").as_string(
        element.attribute("default").as_string(element.text().get()));
    if (*text == '\0' && is_among(type, {"bool", "int", "float", "object"})) text = "0";
    property["type"] = type;
    property["value"] = type == "bool"                               ? flag_or_text(text)
                        : is_among(type, {"int", "float", "object"}) ? number_or_text(text)
                                                                     : json(text);
    if (type == "list") property["value"] = property.value("items", json::array());
    property.erase("items");
    if (type != "class") return;
    // JSON has only the members' values. Their types stay beside those, in "properties".
    json members = json::object();
    for (const json& member : Members(property).list("properties")) {
      members[Members(member).text("name")] = Members(member)["value"];
    }
    property["value"] = std::move(members);
  }

  const WholeFile& file_;
};

json parse_tiled_xml(const WholeFile& file) {
  pugi::xml_document xml;
  const pugi::xml_parse_result result = xml.load_buffer(file.text.data(), file.text.size());
  if (!result) {
    const bool at_end = file.text.find('<', result.offset + 1) == std::string::npos;
    file.fail_at(result.offset, "bad XML: " + lower_case(result.description()) +
                                    (at_end ? "; is the file cut short?" : ""));
  }
  return XmlSpelling(file).convert(xml.document_element(), 0);
}

#endif

// Before Tiled 1.2, "tiles" and "tileproperties" were objects with the tiles' numbers for keys.
void list_old_tiles(json& tileset) {
  json by_id = json::object();
  if (tileset["tiles"].is_object()) by_id = std::move(tileset["tiles"]);
  for (const auto& item : tileset["tileproperties"].items()) {
    if (!by_id[item.key()].is_object()) by_id[item.key()] = json::object();
    by_id[item.key()]["properties"] = item.value();
  }
  tileset.erase("tileproperties");
  tileset["tiles"] = json::array();
  for (const auto& item : by_id.items()) {
    if (item.value().is_object()) item.value()["id"] = number_or_text(item.key());
    tileset["tiles"].push_back(std::move(item.value()));
  }
}

// Brings what older versions of Tiled wrote to today's spelling. `key` is that of the node's list.
void modernise(json& node, std::string_view key) {
  if (node.is_array()) {
    for (json& item : node) modernise(item, key);
  }
  if (!node.is_object()) return;
  const Members members(node);
  if (members["tiles"].is_object() || members["tileproperties"].is_object()) list_old_tiles(node);
  if (members["properties"].is_object()) node["properties"] = list_properties(node["properties"]);
  if (is_among(key, {"tiles", "objects", "object"}) && members.has("class")) {
    node["type"] = node["class"];
    node.erase("class");
  }
  for (const char* inner : {"tilesets", "tiles", "layers", "objectgroup", "objects", "object"}) {
    if (members.has(inner)) modernise(node[inner], inner);
  }
}

}  // namespace

json parse_tiled_document(const WholeFile& file) {
  const std::size_t first = file.text.find_first_not_of(" \t\r\n");
  if (first == std::string::npos) throw Error(located(file.name, 0, "is empty"));
  const char first_byte = file.text[first];
  if (first_byte != '<' && first_byte != '{') {
    file.fail_at(first, "this is neither Tiled's XML nor its JSON");
  }
  json tree = first_byte == '<' ? parse_tiled_xml(file) : file.parse_json();
  modernise(tree, "");
  // Before Tiled 1.0, JSON did not say.
  if (!tree["type"].is_string()) tree["type"] = tree.contains("layers") ? "map" : "tileset";
  return tree;
}

json parse_object_types(const WholeFile& file) {
  const std::size_t first = file.text.find_first_not_of(" \t\r\n");
  const bool is_xml = first != std::string::npos && file.text[first] == '<';
  const json tree = is_xml ? parse_tiled_xml(file) : json{{"objecttypes", file.parse_json()}};
  return Members(tree).list("objecttypes");
}

json load_tiled_document(const std::filesystem::path& path) {
  return parse_tiled_document(WholeFile::load(path));
}

json list_properties(const json& members) {
  json list = json::array();
  for (const auto& item : members.items()) {
    const json& value = item.value();
    const char* type = value.is_object()         ? "class"
                       : value.is_array()        ? "list"
                       : value.is_boolean()      ? "bool"
                       : value.is_number_float() ? "float"
                       : value.is_number()       ? "int"
                                                 : "string";
    list.push_back({{"name", item.key()}, {"type", type}, {"value", value}});
  }
  return list;
}

}  // namespace mapgen
