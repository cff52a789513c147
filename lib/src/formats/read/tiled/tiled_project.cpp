#include "formats/read/tiled/tiled_project.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/read_run.hpp"
#include "formats/read/tiled/tiled_document.hpp"

namespace mapgen {
namespace {

using nlohmann::json;
namespace fs = std::filesystem;

// The .tiled-project files in this folder, or else in the nearest one above it that has any.
std::vector<fs::path> projects_above(fs::path folder) {
  std::vector<fs::path> projects;
  for (fs::path below; projects.empty() && folder != below;
       below = std::exchange(folder, folder.parent_path())) {
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
      if (at->path().extension() == ".tiled-project") projects.push_back(at->path());
    }
  }
  std::ranges::sort(projects);
  return projects;
}

// A map spells the key one way, and a project another.
const std::string& custom_type_of(const Members& property) {
  return property.text(property.has("propertyType") ? "propertyType" : "propertytype");
}

}  // namespace

void overlay_properties(const Members& owner, TiledProperties& properties) {
  for (const json& property : owner.list("properties")) {
    properties[Members(property).text("name")] = &property;
  }
}

void TiledProject::load() {
  if (std::exchange(is_loaded_, true)) return;
  std::error_code error;
  const fs::path folder =
      fs::absolute(path_of(reading_.input.name()), error).lexically_normal().parent_path();
  const auto [found, is_new] = reading_.options.run->tiled_projects.try_emplace(folder);
  if (is_new) found->second = projects_above(folder);
  for (const fs::path& path : found->second) {
    const json tree = reading_.load(path).parse_json();
    try {
      const Members project(tree);
      for (const json& type : project.list("propertyTypes")) add_class(type, "members");
      // Before Tiled 1.9, the defaults of tiles and objects were in a file of their own.
      const fs::path beside = path_beside(path, project.text("objectTypesFile"));
      if (!fs::is_regular_file(beside, error)) continue;
      for (json& type : parse_object_types(reading_.load(beside))) {
        if (type.is_object()) type["useAs"] = {"tile", "object"};
        add_class(type, "properties");
      }
    } catch (const Error& fault) {
      throw Error("in the project " + in_quotes(path_text(path.filename())) + ", " + fault.what());
    }
  }
}

void TiledProject::add_class(const json& type, const char* members) {
  const Members written(type);
  if (!written.has(members)) return;
  classes_.emplace(written.text("name"),
                   json{{"members", written.list(members)}, {"useAs", written["useAs"]}});
}

TiledProperties TiledProject::defaults_of(const std::string& name, std::string_view use) {
  if (name.empty()) return {};
  load();
  const json* members = nullptr;
  for (auto [at, end] = classes_.equal_range(name); at != end; ++at) {
    const Members type(at->second);
    if (type.has("useAs") && std::ranges::count(type.list("useAs"), json(use)) == 0) continue;
    if (members != nullptr && *members != type["members"]) {
      reading_.doubt_in_step("the Tiled projects beside or above this map give the class " +
                             in_quotes(name) + " different members; keep only one of them there");
    }
    members = &type["members"];
  }
  TiledProperties properties;
  if (members == nullptr) return properties;
  level_.charge(std::ssize(*members));
  for (const json& member : *members) properties[Members(member).text("name")] = &member;
  return properties;
}

void TiledProject::for_each_value(const TiledProperties& properties,
                                  const std::function<void(const Value&)>& visit) {
  for (const auto& [name, entry] : properties) {
    const Members property(*entry);
    visit_property(name, name, property["value"], custom_type_of(property), 0, visit);
  }
}

void TiledProject::visit_property(const std::string& name, const std::string& path,
                                  const json& value, const std::string& type, int depth,
                                  const std::function<void(const Value&)>& visit) {
  // Classes that each hold the next twice would otherwise take for ever.
  constexpr int cost_in_cells = 16;
  level_.charge(cost_in_cells);
  if (!value.is_structured()) return visit({name, path, value, !type.empty()});
  if (value.is_array()) return;
  if (depth == limits::nesting) throw Error("the class " + in_quotes(type) + " holds itself");
  const TiledProperties defaults = defaults_of(type, "property");
  for (const auto& [member, entry] : defaults) {
    const Members standard(*entry);
    json merged = standard["value"];
    if (value.contains(member)) merged.merge_patch(value[member]);
    visit_property(member, path + '.' + member, merged, custom_type_of(standard), depth + 1, visit);
  }
  for (const auto& item : value.items()) {
    if (defaults.contains(item.key())) continue;
    visit_property(item.key(), path + '.' + item.key(), item.value(), "", depth + 1, visit);
  }
}

}  // namespace mapgen
