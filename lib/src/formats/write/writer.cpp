#include "formats/write/writer.hpp"

#include <algorithm>
#include <sstream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/write/writers.hpp"

namespace mapgen {
namespace {

MapParts tiles_alone(const WriteOptions& /*options*/) { return MapParts::none(); }

MapParts json_parts(const WriteOptions& options) {
  const bool has_things = options.keeps(Field::things);
  return {
      .under = options.keeps(Field::under) || has_things,
      .ids = options.keeps(Field::id_1) || options.keeps(Field::id_2),
      .structures = options.keeps(Field::structures) || options.keeps(Field::routes) || has_things};
}

MapParts png_parts(const WriteOptions& options) {
  return {.under = options.rounded || options.art != nullptr, .ids = false, .structures = false};
}

MapParts tiled_parts(const WriteOptions& /*options*/) { return {.ids = false}; }
MapParts tiles_and_ids(const WriteOptions& /*options*/) {
  return {.under = false, .structures = false};
}

constexpr auto formats = std::to_array<Format>({
    {"ascii", {".txt"}, MultiMapStyle::blank_line_between, tiles_alone, write_ascii},
    {"json", {".json", ".jsonl", ".ndjson"}, MultiMapStyle::lines, json_parts, write_json},
    {"rounded", {".rounded"}, MultiMapStyle::blank_line_between, tiles_alone, write_rounded},
    {"hex", {".hex"}, MultiMapStyle::blank_line_between, tiles_alone, write_hex},
    {"cells", {".cells"}, MultiMapStyle::blank_line_between, tiles_alone, write_cells},
    {"box", {".box"}, MultiMapStyle::blank_line_between, tiles_alone, write_box},
    {"png", {".png"}, MultiMapStyle::contact_sheet, png_parts, write_png},
    {"tiled", {".tmj"}, MultiMapStyle::never, tiled_parts, write_tiled, tiled_tileset},
    {"hash", {".hash"}, MultiMapStyle::lines, tiles_and_ids, write_hash},
    {"tmx", {".tmx"}, MultiMapStyle::never, tiled_parts, write_tmx, tiled_tileset},
    {"csv", {".csv"}, MultiMapStyle::blank_line_between, tiles_and_ids, write_csv},
    {"godot", {".tscn"}, MultiMapStyle::never, tiled_parts, write_godot},
});

}  // namespace

Fields parse_fields(std::string_view list) {
  std::string words = lower_case(list);
  std::replace(words.begin(), words.end(), ',', ' ');
  Fields fields;
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    if (word == "legend") continue;  // small, and always there
    const auto name = std::find(field_names.begin(), field_names.end(), word);
    if (name == field_names.end()) throw Error(in_quotes(word) + " is not " + list_of(field_names));
    fields.set(name - field_names.begin());
  }
  return fields;
}

std::span<const Format> format_table() { return formats; }

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names(formats.size());
  std::transform(formats.begin(), formats.end(), names.begin(), std::mem_fn(&Format::name));
  return names;
}

const Format* find_format(std::string_view name) {
  for (const Format& format : formats) {
    if (format.name == name) return &format;
  }
  return nullptr;
}

const Format* format_for_file(std::string_view file_name) {
  const std::string name = lower_case(file_name);
  for (const Format& format : formats) {
    for (const std::string_view extension : format.extensions) {
      if (!extension.empty() && name.ends_with(extension)) return &format;
    }
  }
  return nullptr;
}

}  // namespace mapgen
