#include "options/crossing_options.hpp"

#include <utility>

#include "audit/quest_blame.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "drawing/strokes.hpp"
#include "generate/generator.hpp"
#include "grid/regions.hpp"

namespace mapgen {
namespace {

GivenEnd parse_end(const std::string& word) {
  if (word.empty()) throw Error("give X,Y, a character or a name");
  if (word.find(',') == std::string::npos || word == ",") return word;
  return Options::point_in(word);
}

std::string choice_text(const Crossing& crossing) {
  if (!crossing.chose_to) return "chose the first walkable cell as the start; --from sets it";
  if (!crossing.chose_from)
    return "chose the cell farthest from the start as the goal; --to sets it";
  return "chose the ends: the first walkable cell, and the farthest from it; --from and --to set "
         "them";
}

// A goal that was chosen can always be reached, which must not pass for a map that can be won.
void warn_of_other_regions(const Map& map, const Crossing& crossing, const std::string& where,
                           Console& console) {
  const int count = Regions().count(crossing.walkable, map.topology);
  if (count < 2) return;
  console.warning(where + "the map has " + std::to_string(count) +
                  " regions, and the way says nothing of those that it does not enter");
}

bool has_rules_of_play(const Map& map) {
  return map.quest || std::ranges::any_of(map.legend, [](const Tile& tile) {
           return tile.is_lock() || tile.rule == Rule::way || tile.rule == Rule::leads_to;
         });
}

// An end that was given, or that a map with no quest leaves to `crossing`, replaces the quest's.
bool offer_game(const Map& map, const std::optional<Crossing>& crossing, const GivenEnd& from,
                const GivenEnd& to, const std::string& where, const OriginAt& origin_at,
                const CrossingOptions::VisitGame& visit) {
  Quest quest = map.quest.value_or(Quest{});
  PlayOptions ends;
  if (crossing && (from || !map.quest)) ends.from = Position{0, crossing->from};
  if (const auto* word = to ? std::get_if<std::string>(&*to) : nullptr) {
    // All that it names, since the nearest may lie behind a lock.
    const bool is_shown = std::ranges::count(map.legend, *word, &Tile::glyph) > 0;
    quest.to = is_shown ? Reference{.text = *word, .glyph = *word}
                        : Reference{.text = *word, .names = {*word}};
  } else if (crossing && (to || !map.quest)) {
    ends.to = Position{0, crossing->to};
    quest.to.text = point_text(crossing->to);
  }
  Game game({&map, 1}, quest, ends);
  return visit({game, where, [&] {
                  const std::string why = quest_failure_text(
                      blame_quest(game.prover(), quest, nullptr, origin_at).failure, true);
                  return "no way of playing wins\n" + why.substr(0, why.size() - 1);
                }});
}

}  // namespace

void CrossingOptions::declare(Options& options) {
  options.text({"DEF", "", DefinitionOptions::help}, definition_);
  seed_.declare(options);
  definition_options_.declare(options);
  options.text({"--maps", "FILE", "Read the map instead; - is standard input"}, maps_);
  map_options_.declare(options);
  for (const char* other : {"DEF", "--seed", "--set", "--size", "--root"}) {
    options.exclude("--maps", other);
  }
  options.value({"--from", "END", "The start: X,Y from 0,0 at the top left, a character or a name"},
                [&](const std::string& word) { from_ = parse_end(word); });
  options.value({"--to", "END", "The goal, likewise; of several, the nearest"},
                [&](const std::string& word) { to_ = parse_end(word); });
}

bool CrossingOptions::for_each(Console& console, const Visit& visit,
                               const VisitGame& visit_game) const {
  Map map;
  bool all_walkable = true;
  std::string told;  // so that a stream of maps does not repeat it
  OriginAt origin_at = [](Position) { return Origin{}; };
  const auto offer = [&](const std::string& where) {
    std::optional<Crossing> crossing;
    try {
      if (!map.quest || from_ || to_) crossing = find_crossing(map, from_, to_);
    } catch (const Error& error) {
      throw Error(where + error.what());
    }
    if (crossing && !map.quest && (crossing->chose_from || crossing->chose_to)) {
      const std::string choice = choice_text(*crossing);
      if (std::exchange(told, choice) != choice) console.note(where + choice);
      warn_of_other_regions(map, *crossing, where, console);
    }
    if (map.quest || (crossing && has_rules_of_play(map))) {
      return offer_game(map, crossing, from_, to_, where, origin_at, visit_game);
    }
    if (crossing) return visit(map, *crossing, where);
    console.error(where + "no way exists, as no cell is walkable");
    all_walkable = false;
    return true;
  };
  if (!maps_.empty()) {
    MapFile file(maps_, map_options_, console);
    const auto where = [&] {
      if (!file.title().empty()) return in_quotes(file.title()) + ": ";
      return map.seed ? "seed " + printable(*map.seed) + ": " : std::string();
    };
    while (file.next(map) && offer(where())) {
    }
    return all_walkable;
  }
  if (definition_.empty()) throw Error("name a definition, or a file of maps with --maps");
  map_options_.refuse_if_given();
  const auto plan = definition_options_.load_plan(definition_, console);
  Generator generator(*plan);
  if (!generator.generate(seed_.number(console))) {
    console.error(generator.failure().message);
    return false;
  }
  generator.replay(map);
  origin_at = [&](Position at) {
    const std::vector<CellStroke> strokes = strokes_at(generator.drawing(), at.cell);
    return strokes.empty() ? Origin{} : strokes.front().origin;
  };
  offer("");
  return all_walkable;
}

std::string no_way_message(const Crossing& crossing) {
  return "no way leads from " + point_text(crossing.from) + " to " + point_text(crossing.to);
}

std::string steps_text(int count) {
  return std::to_string(count) + (count == 1 ? " step" : " steps");
}

}  // namespace mapgen
