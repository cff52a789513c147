#include "api/definition.hpp"

#include <algorithm>
#include <filesystem>

#include "api/guard.hpp"
#include "api/records.hpp"
#include "base/limits.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "language/syntax/bundled.hpp"

namespace mapgen::api {
namespace {

// A caller's reader knows files only by path, so each path is normalised to one spelling.
std::optional<Source> read_through(const FileReader& reader, const std::filesystem::path& path) {
  const std::string name = path_text(path.lexically_normal());
  std::size_t size = 0;
  const char* text = reader.read(reader.context, name.c_str(), &size);
  if (text == nullptr) return std::nullopt;
  return source_of(name.c_str(), text, size);
}

Source find_through(const FileReader& reader, const std::string& path) {
  if (reader.read == nullptr || path.find_first_of("/.") == std::string::npos)
    return find_source(path);
  std::optional<Source> source = read_through(reader, path_of(path));
  if (!source) throw Error("cannot read " + printable(path) + ": there is no such file");
  return std::move(*source);
}

std::optional<Source> read_beside_through(const FileReader& reader, const std::string& name,
                                          const Source& includer) {
  if (reader.read == nullptr) return read_beside(name, includer);
  const std::filesystem::path folder = path_of(includer.name).parent_path();
  for (const std::string& file : {name, name + ".struct"}) {
    std::optional<Source> source = read_through(reader, folder / path_of(file));
    if (source && (source->name != includer.name || find_bundled(name) == nullptr)) return source;
  }
  return std::nullopt;
}

std::optional<Source> find_include(const Recipe& recipe, const FileReader& reader,
                                   const std::string& name, const Source& includer) {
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
  return read_beside_through(reader, name, includer);
}

void keep_diagnostics(mapgen_definition& definition, std::vector<Diagnostic> diagnostics) {
  definition.diagnostic_records.clear();
  definition.diagnostics = std::move(diagnostics);
  for (const Diagnostic& it : definition.diagnostics)
    definition.diagnostic_records.push_back(diagnostic_record(it));
}

// Has edit(Recipe&) change a copy of the recipe, which is kept only if it loads.
template <typename Edit>
mapgen_status change(mapgen_definition* handle, Edit edit) {
  return guard(handle, [&](mapgen_definition& definition) {
    keep_diagnostics(definition, {});
    Recipe recipe = definition.recipe;
    edit(recipe);
    if (recipe.source) {
      Loaded loaded = load(*recipe.source, load_options_of(recipe, definition.reader));
      std::ranges::for_each(loaded.diagnostics, reword);
      definition.message = loaded.messages();
      keep_diagnostics(definition, loaded.diagnostics);
      if (!loaded.plan) return MAPGEN_ERROR;
      std::vector<mapgen_datum> params;
      add_data(loaded.plan->params, params);
      definition.params = std::move(params);
      definition.plan = loaded.plan;
    }
    definition.recipe = std::move(recipe);
    return MAPGEN_OK;
  });
}

}  // namespace

Source source_of(const char* name, const char* text, std::size_t size) {
  Source source{required(name, "the name")};
  // Copies at most one byte past the size limit, which is enough for the loader to refuse it.
  size = std::min<std::size_t>(size, limits::definition_bytes + 1);
  if (size > 0) source.text.assign(required(text, "the text"), size);
  check_source_size(source);
  return source;
}

LoadOptions load_options_of(const Recipe& recipe, const FileReader& reader) {
  LoadOptions options = recipe.options;
  options.read_include = std::bind_front(find_include, std::cref(recipe), reader);
  return options;
}

void reword(Diagnostic& diagnostic) {
  const auto change = [](std::string& text, std::string_view option, std::string_view words) {
    const std::size_t at = text.find(option);
    if (at != std::string::npos) text.replace(at, option.size(), words);
  };
  change(diagnostic.hint, "pass --size WxH", "set the definition's size");
  change(diagnostic.hint, "choose one with --root", "set the definition's root");
  if (diagnostic.line == 0) change(diagnostic.file, "--set ", "param ");
}

mapgen_diagnostic diagnostic_record(const Diagnostic& it) {
  return {it.is_error, it.file.c_str(),    it.line,        it.column,
          it.length,   it.message.c_str(), it.hint.c_str()};
}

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

const mapgen_diagnostic* mapgen_diagnostic_at(const mapgen_definition* definition, int index) {
  return definition != nullptr ? item_at(definition->diagnostic_records, index) : nullptr;
}

const mapgen_datum* mapgen_definition_param_at(const mapgen_definition* definition, int index) {
  return definition != nullptr ? item_at(definition->params, index) : nullptr;
}

mapgen_status mapgen_set_file_reader(mapgen_definition* definition, mapgen_file_reader read,
                                     void* context) {
  return guard(definition, [&](mapgen_definition& self) {
    keep_diagnostics(self, {});
    self.reader = {read, context};
    return MAPGEN_OK;
  });
}

mapgen_status mapgen_load(mapgen_definition* definition, const char* path) {
  return change(definition, [&](Recipe& recipe) {
    recipe.source = find_through(definition->reader, required(path, "the path"));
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
