#include "options/crossing_options.hpp"

#include <utility>

#include "audit/explain/quest_blame.hpp"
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
  return std::ranges::any_of(map.legend, [](const Tile& tile) {
    return tile.is_lock() || tile.rule == Rule::way || tile.rule == Rule::leads_to;
  });
}

// Hands maps to `solve` or `play`: one by one, or as a game if they have a quest or rules of play.
// Its functions give false once no more are wanted.
class Offering {
 public:
  Offering(const GivenEnd& from, const GivenEnd& to, Console& console,
           const CrossingOptions::Visit& visit, const CrossingOptions::VisitGame& visit_game)
      : from_(from), to_(to), console_(console), visit_(visit), visit_game_(visit_game) {}

  OriginAt origin_at = [](Position) { return Origin{}; };

  // The levels of a quest wait for the last of them.
  bool add(Map& map, const std::string& where) {
    const bool goes_on = map.level == std::ssize(levels_) + 1 &&
                         (levels_.empty() ||
                          (map.seed == levels_.back().seed && map.levels == levels_.back().levels));
    if (!map.quest || map.levels == 0) {
      finish();
      return offer_map(
          map, map.levels == 0 ? where : where + "level " + std::to_string(map.level) + ": ");
    }
    if (!goes_on) refuse_part();
    levels_.push_back(map);
    return map.level < map.levels || offer_quest(std::exchange(levels_, {}), where);
  }
  void finish() const {
    if (!levels_.empty()) refuse_part();
  }
  bool all_walkable() const { return all_walkable_; }

 private:
  [[noreturn]] static void refuse_part() {
    throw Error("a quest runs through all of its levels: give them all, in order");
  }

  static std::optional<Crossing> crossing_of(const Map& map, const GivenEnd& from,
                                             const GivenEnd& to, const std::string& where) {
    try {
      return find_crossing(map, from, to);
    } catch (const Error& error) {
      throw Error(where + error.what());
    }
  }

  bool offer_map(Map& map, const std::string& where) {
    if (map.quest) return offer_quest({&map, 1}, where);
    const std::optional<Crossing> crossing = crossing_of(map, from_, to_, where);
    if (!crossing) {
      console_.error(where + "no way exists, as no cell is walkable");
      all_walkable_ = false;
      return true;
    }
    if (crossing->chose_from || crossing->chose_to) {
      const std::string choice = choice_text(*crossing);
      if (std::exchange(told_, choice) != choice) console_.note(where + choice);
      warn_of_other_regions(map, *crossing, where, console_);
    }
    if (!has_rules_of_play(map)) return visit_(map, *crossing, where);
    return offer_game({&map, 1}, crossing->from, crossing->to, where);
  }

  bool offer_quest(std::span<const Map> levels, const std::string& where) {
    const auto first = from_ ? crossing_of(levels.front(), from_, {}, where) : std::nullopt;
    const auto last = to_ ? crossing_of(levels.back(), {}, to_, where) : std::nullopt;
    return offer_game(levels, first ? std::optional(first->from) : std::nullopt,
                      last ? std::optional(last->to) : std::nullopt, where);
  }

  // The cells, on the first level and the last, replace the quest's ends.
  bool offer_game(std::span<const Map> levels, std::optional<Point> from, std::optional<Point> to,
                  const std::string& where) {
    Quest quest = levels.front().quest.value_or(Quest{});
    PlayOptions ends;
    if (from) ends.from = Position{0, *from};
    if (const auto* word = to_ ? std::get_if<std::string>(&*to_) : nullptr) {
      // All that it names, since the nearest may lie behind a lock.
      const bool is_shown = std::ranges::count(levels.back().legend, *word, &Tile::glyph) > 0;
      quest.to = is_shown ? Reference{.text = *word, .glyph = *word}
                          : Reference{.text = *word, .names = {*word}};
    } else if (to) {
      ends.to = Position{static_cast<int>(levels.size()) - 1, *to};
      quest.to.text = point_text(*to);
    }
    Game game(levels, quest, ends);
    const int first_level = std::max(levels.front().level - 1, 0);
    const auto why_no_win = [&] {
      const QuestBlame blame = blame_quest(game.prover(), quest, nullptr, [&](Position at) {
        return origin_at({first_level + at.level, at.cell});
      });
      const std::string why = quest_failure_text(blame.failure, true);
      return "no way of playing wins\n" + why.substr(0, why.size() - 1);
    };
    return visit_game_({game, where, why_no_win});
  }

  const GivenEnd& from_;
  const GivenEnd& to_;
  Console& console_;
  const CrossingOptions::Visit& visit_;
  const CrossingOptions::VisitGame& visit_game_;
  std::vector<Map> levels_;
  std::string told_;  // so that a stream of maps does not repeat it
  bool all_walkable_ = true;
};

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
  Offering offering(from_, to_, console, visit, visit_game);
  if (!maps_.empty()) {
    MapFile file(maps_, map_options_, console);
    const auto where = [&] {
      if (!file.title().empty()) return in_quotes(file.title()) + ": ";
      return map.seed ? "seed " + printable(*map.seed) + ": " : std::string();
    };
    while (file.next(map) && offering.add(map, where())) {
    }
    offering.finish();
    return offering.all_walkable();
  }
  if (definition_.empty()) throw Error("name a definition, or a file of maps with --maps");
  map_options_.refuse_if_given();
  const auto plan = definition_options_.load_plan(definition_, console);
  Generator generator(*plan);
  if (!generator.generate(seed_.number(console))) {
    console.error(generator.failure().message);
    return false;
  }
  offering.origin_at = [&](Position at) {
    const std::vector<CellStroke> strokes = strokes_at(generator.drawing(at.level), at.cell);
    return strokes.empty() ? Origin{} : strokes.front().origin;
  };
  for (int level = 0; level < generator.level_count(); ++level) {
    generator.select_level(level);
    generator.replay(map);
    if (!offering.add(map, "")) break;
  }
  return offering.all_walkable();
}

std::string no_way_message(const Crossing& crossing) {
  return "no way leads from " + point_text(crossing.from) + " to " + point_text(crossing.to);
}

std::string steps_text(int count) {
  return std::to_string(count) + (count == 1 ? " step" : " steps");
}

}  // namespace mapgen
