#pragma once

#include <functional>
#include <map>
#include <string>

#include "formats/read/layered/layered_map.hpp"
#include "formats/read/layered/whole_file.hpp"

namespace mapgen {

// Custom properties by name. Each points to the entry, with its "value", in some file's tree.
using TiledProperties = std::map<std::string, const nlohmann::json*>;

// Lays the properties of a tile, an object or a layer over those that are there.
void overlay_properties(const Members& owner, TiledProperties& properties);

// The classes of the .tiled-project beside or above a map. A map holds only the properties that
// differ from their class's defaults, so it cannot be read without them.
class TiledProject {
 public:
  // `level` is charged for the work. The project is read when a class is first asked for.
  TiledProject(Reading& reading, LayeredMap& level) : reading_(reading), level_(level) {}

  // The members of a class that can be used as a "tile", an "object", a "layer" or a "property".
  TiledProperties defaults_of(const std::string& name, std::string_view use);

  struct Value {
    const std::string& name;
    const std::string& path;  // "body.solid" for a member of the property `body`, else the name
    const nlohmann::json& value;
    bool is_enum = false;
  };
  // Visits each plain value, with those in the members of class-typed properties.
  void for_each_value(const TiledProperties& properties,
                      const std::function<void(const Value&)>& visit);

 private:
  void load();
  void add_class(const nlohmann::json& type, const char* members);
  void visit_property(const std::string& name, const std::string& path, const nlohmann::json& value,
                      const std::string& type, int depth,
                      const std::function<void(const Value&)>& visit);

  Reading& reading_;
  LayeredMap& level_;
  bool is_loaded_ = false;
  std::multimap<std::string, nlohmann::json> classes_;  // each with "members", and perhaps "useAs"
};

}  // namespace mapgen
