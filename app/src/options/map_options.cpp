#include "options/map_options.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "io/overwrite_guard.hpp"
#include "language/map_legend.hpp"
#include "options/definition_options.hpp"

namespace mapgen {
namespace {

// A name, names joined by ':', or a character. A character may stand in quotes.
Reference parse_quest_end(std::string text) {
  const bool is_quoted = text.size() > 2 && text.front() == '"' && text.back() == '"';
  if (is_quoted) text = text.substr(1, text.size() - 2);
  if (is_glyph(text)) return {.text = '"' + text + '"', .glyph = text};
  Reference end{.text = text, .from_root = text.starts_with(':')};
  for (const auto name : split(std::string_view(text).substr(end.from_root ? 1 : 0), ':'))
    end.names.emplace_back(name);
  if (is_quoted || std::ranges::count(end.names, "") > 0 || text.find(',') != std::string::npos) {
    throw Error(in_quotes(text) + " is not a name or a character");
  }
  return end;
}

Quest parse_quest(const std::string& word) {
  // The first end may itself be the character ','.
  const std::size_t comma = word.find(',', word.starts_with("\",") ? 2 : 1);
  if (comma == std::string::npos) throw Error("give FROM,TO, such as start,stairs or '@,>'");
  const std::size_t second = std::min(word.find_first_not_of(' ', comma + 1), word.size());
  return {parse_quest_end(word.substr(0, comma)), parse_quest_end(word.substr(second))};
}

// --quest replaces the ends alone, so `allow stuck` still holds.
void replace_ends(std::optional<Quest>& quest, const Quest& given) {
  quest = Quest{given.from, given.to, quest && quest->allow_stuck};
}

}  // namespace

void MapOptions::declare(Options& options) {
  options.choice({"--input", "FORMAT", "How to read maps (default: by extension)"}, reader_names(),
                 values_.format);
  options.text({"--walls", "LIST", "What blocks: characters, or values and names with commas"},
               values_.walls);
  options.text({"--walkable", "LIST", "What is walkable, likewise; all else blocks"},
               values_.walkable);
  options.exclude("--walls", "--walkable");
  options.text({"--legend", "DEF", "A definition whose tiles say what the cells mean"}, legend_);
  options.value({"--quest", "FROM,TO", "The ends of a quest, each a name or a character"},
                [&](const std::string& word) {
                  quest_ = parse_quest(word);
                  ask(word);
                });
  options.text({"--ignore", "LIST", "Objects that need no tile of the legend, with commas, or '*'"},
               values_.ignore);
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
                      : quest_                ? "--quest"
                      : values_.ignore        ? "--ignore"
                      : values_.outside       ? "--outside"
                      : values_.moves         ? "--moves"
                      : !values_.wrap.empty() ? "--wrap"
                      : values_.hex_width     ? "--hex-width"
                                              : nullptr;
  if (given != nullptr) throw Error(std::string(given) + " is for --maps, not for a definition");
}

void MapOptions::set_params(const LoadOptions& given) const {
  if (!given.params.empty() && !legend_)
    throw Error("with --maps, --set is for the params of a --legend");
  params_ = given.params;
}

const ReadOptions& MapOptions::values(Console& console) const {
  values_.warn = [&console](const std::string& message) { console.warning(message); };
  values_.note = [&console](const std::string& message) { console.note(message); };
  values_.opening = note_input;
  if (!legend_ || values_.legend) return values_;
  LoadOptions options = DefinitionOptions().values();
  options.is_legend = options.root_optional = true;
  options.params = params_;
  const Loaded loaded = load(read_definition(*legend_), options);
  if (loaded.has_errors()) throw Error(loaded.messages());
  console.warning(loaded.messages());
  // The readers keep an object that the legend's quest names, so it must be the one in force.
  MapLegend legend = *loaded.legend;
  if (quest_) replace_ends(legend.quest, *quest_);
  values_.legend = std::make_shared<const MapLegend>(std::move(legend));
  return values_;
}

ReadRun& MapOptions::share_run(Console& console) {
  values_.run = std::make_shared<ReadRun>(values(console));
  return *values_.run;
}

MapFile::MapFile(const std::string& path, const MapOptions& options, Console& console)
    : file_(path),
      quest_(options.quest()),
      reader_(open_maps(file_.stream(), path, options.values(console))) {}

bool MapFile::next(Map& map) {
  if (!reader_->next(map)) return false;
  if (quest_) replace_ends(map.quest, *quest_);
  return true;
}

}  // namespace mapgen
