#include "options/map_options.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "io/overwrite_guard.hpp"
#include "options/definition_options.hpp"

namespace mapgen {

void MapOptions::declare(Options& options) {
  options.choice({"--input", "FORMAT", "How to read maps (default: by extension)"}, reader_names(),
                 values_.format);
  options.text({"--walls", "LIST", "What blocks: characters, or values and names with commas"},
               values_.walls);
  options.text({"--walkable", "LIST", "What is walkable, likewise; all else blocks"},
               values_.walkable);
  options.exclude("--walls", "--walkable");
  options.text({"--legend", "DEF", "A definition whose tiles say what the cells mean"}, legend_);
  options.flag("--outside", "Blanks that reach the map's edge are void", values_.outside);
  options.value({"--moves", "4|8", "With 8, steps may be diagonal"}, [&](const std::string& word) {
    if (word != "4" && word != "8") throw Error(in_quotes(word) + " is not 4 or 8");
    values_.moves = word == "4" ? 4 : 8;
  });
  options.choice({"--wrap", "AXES", "Which edges of a read map join"},
                 {wrap_names.begin(), wrap_names.end()}, values_.wrap);
  options.number({"--hex-width", "N", "The cells in a row of hex input"}, 1, limits::map_side,
                 values_.hex_width);
}

void MapOptions::refuse_if_given() const {
  const char* given = !values_.format.empty() ? "--input"
                      : values_.walls         ? "--walls"
                      : values_.walkable      ? "--walkable"
                      : legend_               ? "--legend"
                      : values_.outside       ? "--outside"
                      : values_.moves         ? "--moves"
                      : !values_.wrap.empty() ? "--wrap"
                      : values_.hex_width     ? "--hex-width"
                                              : nullptr;
  if (given != nullptr) throw Error(std::string(given) + " is for --maps, not for a definition");
}

const ReadOptions& MapOptions::values(Console& console) const {
  if (!legend_ || values_.legend) return values_;
  LoadOptions options = DefinitionOptions().values();
  options.is_legend = options.root_optional = true;
  const Loaded loaded = load(read_definition(*legend_), options);
  if (loaded.has_errors()) throw Error(loaded.messages());
  console.warning(loaded.messages());
  values_.legend = loaded.legend;
  return values_;
}

MapFile::MapFile(const std::string& path, const MapOptions& options, Console& console)
    : file_(path) {
  ReadOptions values = options.values(console);
  values.warn = [&console](const std::string& message) { console.warning(message); };
  values.note = [&console](const std::string& message) { console.note(message); };
  values.opening = note_input;
  reader_ = open_maps(file_.stream(), path, std::move(values));
}

}  // namespace mapgen
