#include "options/crossing_options.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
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

bool CrossingOptions::for_each(Console& console, const Visit& visit) const {
  Map map;
  bool all_walkable = true;
  std::string told;  // so that a stream of maps does not repeat it
  const auto offer = [&](const std::string& where) {
    std::optional<Crossing> crossing;
    try {
      crossing = find_crossing(map, from_, to_);
    } catch (const Error& error) {
      throw Error(where + error.what());
    }
    if (crossing && (crossing->chose_from || crossing->chose_to)) {
      const std::string choice = choice_text(*crossing);
      if (std::exchange(told, choice) != choice) console.note(where + choice);
      warn_of_other_regions(map, *crossing, where, console);
    }
    if (crossing) return visit(map, *crossing, where);
    console.error(where + "no way exists, as no cell is walkable");
    all_walkable = false;
    return true;
  };
  if (!maps_.empty()) {
    MapFile file(maps_, map_options_, console);
    while (file.next(map) && offer(map.seed ? "seed " + printable(*map.seed) + ": " : "")) {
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
