#include "api/definition.hpp"

#include "api/guard.hpp"
#include "base/limits.hpp"

namespace mapgen::api {
namespace {

std::optional<Source> find_include(const Recipe& recipe, const std::string& name,
                                   const Source& includer) {
  constexpr std::string_view added_mark = "added ";
  for (const std::string& key : {name, name + ".struct"}) {
    const auto added = recipe.includes.find(key);
    const std::string identity = std::string(added_mark) + key;
    // As with files, a "cave" that includes "cave" means the bundled one.
    if (added != recipe.includes.end() && includer.identity != identity) {
      return Source{key, added->second, identity};
    }
  }
  if (!recipe.reads_files || includer.identity.starts_with(added_mark)) return std::nullopt;
  return read_beside(name, includer);
}

// Has edit(Recipe&) change a copy of the recipe, which is kept only if it loads.
template <typename Edit>
mapgen_status change(mapgen_definition* handle, Edit edit) {
  return guard(handle, [&](mapgen_definition& definition) {
    Recipe recipe = definition.recipe;
    edit(recipe);
    if (recipe.source) {
      LoadOptions options = recipe.options;
      options.read_include = std::bind_front(find_include, std::cref(recipe));
      const Loaded loaded = load(*recipe.source, options);
      definition.message = loaded.messages();
      if (!loaded.plan) return MAPGEN_ERROR;
      definition.plan = loaded.plan;
    }
    definition.recipe = std::move(recipe);
    return MAPGEN_OK;
  });
}

Source source_of(const char* name, const char* text, std::size_t size) {
  Source source{required(name, "the name")};
  // One byte past the limit is enough to be refused.
  size = std::min<std::size_t>(size, limits::definition_bytes + 1);
  if (size > 0) source.text.assign(required(text, "the text"), size);
  check_source_size(source);
  return source;
}

}  // namespace

const std::shared_ptr<const Plan>& plan_of(const mapgen_definition* definition) {
  if (!required(definition, "the definition")->plan) throw Error("no definition is loaded");
  return definition->plan;
}

}  // namespace mapgen::api

using namespace mapgen::api;

const char* mapgen_version() { return MAPGEN_VERSION; }

mapgen_definition* mapgen_definition_new() { return new (std::nothrow) mapgen_definition; }
void mapgen_definition_free(mapgen_definition* definition) { delete definition; }
const char* mapgen_definition_message(const mapgen_definition* definition) {
  return message_of(definition);
}

mapgen_status mapgen_load(mapgen_definition* definition, const char* path) {
  return change(definition, [&](Recipe& recipe) {
    recipe.source = mapgen::find_source(required(path, "the path"));
    recipe.reads_files = true;
  });
}

mapgen_status mapgen_load_text(mapgen_definition* definition, const char* name, const char* text,
                               size_t size) {
  return change(definition, [&](Recipe& recipe) {
    recipe.source = source_of(name, text, size);
    recipe.reads_files = false;
  });
}

mapgen_status mapgen_add_include(mapgen_definition* definition, const char* name, const char* text,
                                 size_t size) {
  return change(definition, [&](Recipe& recipe) {
    mapgen::Source source = source_of(name, text, size);
    recipe.includes[source.name] = std::move(source.text);
  });
}

mapgen_status mapgen_set_param(mapgen_definition* definition, const char* name, const char* value) {
  return change(definition, [&](Recipe& recipe) {
    const std::string key = required(name, "the name");
    std::erase_if(recipe.options.params, [&](const auto& param) { return param.first == key; });
    if (value != nullptr) recipe.options.params.emplace_back(key, value);
  });
}

mapgen_status mapgen_set_size(mapgen_definition* definition, int width, int height) {
  return change(definition, [&](Recipe& recipe) {
    recipe.options.size.reset();
    if (width == 0 && height == 0) return;
    if (width < 1 || height < 1) throw mapgen::Error("a width and a height are from 1 up");
    mapgen::check_map_size(width, height);
    recipe.options.size = mapgen::Size{width, height};
  });
}

mapgen_status mapgen_set_root(mapgen_definition* definition, const char* root) {
  return change(definition,
                [&](Recipe& recipe) { recipe.options.root = root != nullptr ? root : ""; });
}
