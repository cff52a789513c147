#include "options/crossing_options.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "generate/generator.hpp"

namespace mapgen {
namespace {

Point parse_point(const std::string& word) {
  const std::size_t comma = word.find(',');
  if (comma == std::string::npos) throw Error(in_quotes(word) + " is not X,Y, such as 3,1");
  const std::size_t second = std::min(word.size(), word.find_first_not_of(' ', comma + 1));
  const int x = Options::number_in(word.substr(0, comma), 0, limits::map_side - 1);
  return {x, Options::number_in(word.substr(second), 0, limits::map_side - 1)};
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
  options.value({"--from", "X,Y", "The start; 0,0 is the top left"},
                [&](const std::string& word) { from_ = parse_point(word); });
  options.value({"--to", "X,Y", "The goal"},
                [&](const std::string& word) { to_ = parse_point(word); });
}

bool CrossingOptions::for_each(Console& console, const Visit& visit) const {
  Map map;
  bool all_walkable = true;
  const auto offer = [&](const std::string& where) {
    std::optional<Crossing> crossing;
    try {
      crossing = find_crossing(map, from_, to_);
    } catch (const Error& error) {
      throw Error(where + error.what());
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
