#include "options/walk_options.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "drawing/strokes.hpp"
#include "generate/generator.hpp"
#include "map/gravity_rules.hpp"
#include "map/likeness.hpp"
#include "map/read_view.hpp"
#include "map/unproved_rule.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

GivenEnd parse_end(const std::string& word) {
  if (word.empty()) throw Error("give X,Y, a character or a name");
  if (word.find(',') == std::string::npos || word == ",") return word;
  return Options::point_in(word);
}

std::string choice_text(const WalkEnds& ends) {
  if (!ends.chose_to) return "chose the first walkable cell as the start; --from sets it";
  if (!ends.chose_from) return "chose the cell farthest from the start as the goal; --to sets it";
  return "chose the ends: the first walkable cell, and the farthest from it; --from and --to set "
         "them";
}

// Why the verdict depends on which ends are chosen; "" if it does not.
std::string why_ends_matter(const Map& map) {
  ReadView view;
  view.reset(map);
  Measures measures;
  measures.reset(view);
  if (measures.regions() > 1)
    return "the map has " + std::to_string(measures.regions()) + " regions";
  const std::vector<const Tile*> shown = tiles_in_play(map);
  const auto is_rule = [&](const Tile* tile) { return needs_quest(*tile, shown); };
  const auto rule = std::ranges::find_if(shown, is_rule);
  return rule == shown.end() ? "" : in_quotes((*rule)->name) + " may bar the way";
}

bool has_rules_of_play(const Map& map) {
  return map.gravity || std::ranges::any_of(map.legend, [](const Tile& tile) {
           return tile.is_lock() || tile.rule == Rule::way || tile.rule == Rule::leads_to;
         });
}

// Hands maps to `solve` or `play`: one by one, or the levels of a quest together.
// Its functions give false once no more are wanted.
class MapFeeder {
 public:
  MapFeeder(const GivenEnd& from, const GivenEnd& to, Console& console,
            const WalkCommandOptions::Visit& visit)
      : from_(from), to_(to), console_(console), visit_(visit) {}

  bool gives_verdict = false;
  OriginAt origin_at = [](Position) { return Origin{}; };

  // The levels of a quest wait for the last of them.
  bool add(Map& map, const std::string& where) {
    if (const std::string problem = gravity_problem(map); !problem.empty())
      throw Error(where + problem);
    const bool goes_on = levels_.empty() ? map.level == 1 : is_next_level(levels_.back(), map);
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
    throw Error(
        "a quest runs through all of its levels: give them all, in order, from the same "
        "definition, seed and params");
  }

  static std::optional<WalkEnds> ends_of(const Map& map, const GivenEnd& from, const GivenEnd& to,
                                         const std::string& where) {
    try {
      return find_walk_ends(map, from, to);
    } catch (const Error& error) {
      throw Error(where + error.what());
    }
  }

  bool offer_map(Map& map, const std::string& where) {
    if (map.quest) return offer_quest({&map, 1}, where);
    const std::optional<WalkEnds> ends = ends_of(map, from_, to_, where);
    if (!ends) {
      console_.error(where + "no way exists, as no cell is walkable");
      all_walkable_ = false;
      return true;
    }
    if (ends->chose_from || ends->chose_to) {
      const std::string choice = choice_text(*ends);
      if (std::exchange(told_, choice) != choice) console_.note(where + choice);
      const std::string doubt = !gives_verdict ? ""
                                : map.gravity  ? "the map has gravity"
                                               : why_ends_matter(map);
      if (!doubt.empty()) {
        throw Error(where + doubt + ", so a way between chosen ends proves nothing; give " +
                    (!ends->chose_to    ? "--from"
                     : ends->chose_from ? "--from and --to"
                                        : "--to"));
      }
    }
    return offer_game({&map, 1}, ends->from, ends->to, where);
  }

  bool offer_quest(std::span<const Map> levels, const std::string& where) {
    const auto first = from_ ? ends_of(levels.front(), from_, {}, where) : std::nullopt;
    const auto last = to_ ? ends_of(levels.back(), {}, to_, where) : std::nullopt;
    return offer_game(levels, first ? std::optional(first->from) : std::nullopt,
                      last ? std::optional(last->to) : std::nullopt, where);
  }

  // The cells, on the first level and the last, replace the quest's ends.
  bool offer_game(std::span<const Map> levels, std::optional<Point> from, std::optional<Point> to,
                  const std::string& where) {
    Quest quest = levels.front().quest.value_or(Quest{});
    const bool is_maze = !levels.front().quest && !has_rules_of_play(levels.front());
    PlayOptions ends;
    if (from) ends.from = Position{0, *from};
    if (const auto* word = to_ && !is_maze ? std::get_if<std::string>(&*to_) : nullptr) {
      // All that it names, since the nearest may lie behind a lock.
      const bool is_shown = std::ranges::count(levels.back().legend, *word, &Tile::glyph) > 0;
      quest.to = is_shown ? Reference{.text = *word, .glyph = *word}
                          : Reference{.text = *word, .names = {*word}};
    } else if (to) {
      ends.to = Position{static_cast<int>(levels.size()) - 1, *to};
      quest.to.text = point_text(*to);
    }
    const int first_level = std::max(levels.front().level - 1, 0);
    const auto origin_in_stack = [&](Position at) {
      return origin_at({first_level + at.level, at.cell});
    };
    const ReadStack stack(levels);
    return visit_({levels, stack.views(), quest, ends, is_maze, where, origin_in_stack});
  }

  const GivenEnd& from_;
  const GivenEnd& to_;
  Console& console_;
  const WalkCommandOptions::Visit& visit_;
  std::vector<Map> levels_;
  std::string told_;  // so that a stream of maps does not repeat it
  bool all_walkable_ = true;
};

}  // namespace

void WalkCommandOptions::declare(Options& options) {
  options.text({"DEF", "", DefinitionOptions::help}, definition_);
  seed_.declare(options);
  definition_options_.declare(options);
  options.text({"--maps", "FILE", "Read the map instead; - is standard input"}, maps_);
  map_options_.declare(options);
  for (const char* other : {"DEF", "--seed", "--size", "--root"}) {
    options.exclude("--maps", other);
  }
  options.value({"--from", "END", "The start: X,Y from 0,0 at the top left, a character or a name"},
                [&](const std::string& word) {
                  from_ = parse_end(word);
                  map_options_.ask(word);
                });
  options.value({"--to", "END", "The goal, likewise; of several, the nearest"},
                [&](const std::string& word) {
                  to_ = parse_end(word);
                  map_options_.ask(word);
                });
}

bool WalkCommandOptions::for_each(Console& console, const Visit& visit) const {
  Map map;
  MapFeeder feeder(from_, to_, console, visit);
  feeder.gives_verdict = map_options_.gives_verdict();
  if (!maps_.empty()) {
    map_options_.set_params(definition_options_.values());
    MapFile file(maps_, map_options_, console);
    const auto where = [&] {
      if (!file.title().empty()) return in_quotes(file.title()) + ": ";
      return map.seed ? "seed " + printable(*map.seed) + ": " : std::string();
    };
    while (file.next(map) && feeder.add(map, where())) {
    }
    feeder.finish();
    return feeder.all_walkable();
  }
  if (definition_.empty()) throw Error("name a definition, or a file of maps with --maps");
  map_options_.refuse_if_given();
  const auto plan = definition_options_.load_plan(definition_, console);
  Generator generator(*plan);
  if (!generator.generate(seed_.number(console))) {
    console.error(generator.failure().message);
    return false;
  }
  feeder.origin_at = [&](Position at) {
    const std::vector<CellStroke> strokes = strokes_at(generator.drawing(at.level), at.cell);
    return strokes.empty() ? Origin{} : strokes.front().origin;
  };
  for (int level = 0; level < generator.level_count(); ++level) {
    generator.select_level(level);
    generator.replay(map);
    if (!feeder.add(map, "")) break;
  }
  return feeder.all_walkable();
}

std::string Playable::why_no_win(Proof& proof) const {
  if (is_maze) {
    return "no way leads from " + point_text(ends.from->cell) + " to " + point_text(ends.to->cell);
  }
  const std::string why =
      quest_failure_text(blame_quest(proof.explain_loss(), origin_at).failure, true);
  return "no way of playing wins\n" + why.substr(0, why.size() - 1);
}

}  // namespace mapgen
