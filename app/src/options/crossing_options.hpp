#pragma once

#include <functional>
#include <optional>
#include <string>

#include "map/crossing.hpp"
#include "measures/quest/game.hpp"
#include "options/definition_options.hpp"
#include "options/map_options.hpp"
#include "options/seed_option.hpp"

namespace mapgen {

// A map that has a quest or rules of play, with a walker at its start.
struct Playable {
  Game& game;
  std::string where;  // the words that name the map in a message, if any are needed
  std::function<std::string()> why_no_win;
};

// What `solve` and `play` share: a DEF and its seed or --maps, and --from and --to.
class CrossingOptions {
 public:
  // Gets the words that name the map in a message, if any are needed. False ends the reading.
  using Visit = std::function<bool(Map& map, const Crossing& crossing, const std::string& where)>;
  using VisitGame = std::function<bool(const Playable& playable)>;

  void declare(Options& options);

  // False, after saying why, if a seed gave no map or a map has nowhere to walk.
  bool for_each(Console& console, const Visit& visit, const VisitGame& visit_game) const;

 private:
  std::string definition_;
  std::string maps_;
  DefinitionOptions definition_options_;
  SeedOption seed_;
  MapOptions map_options_;
  GivenEnd from_;
  GivenEnd to_;
};

std::string no_way_message(const Crossing& crossing);
// "1 step", "2 steps".
std::string steps_text(int count);

}  // namespace mapgen
