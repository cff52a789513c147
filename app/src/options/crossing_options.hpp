#pragma once

#include <functional>
#include <optional>
#include <string>

#include "map/crossing.hpp"
#include "options/definition_options.hpp"
#include "options/map_options.hpp"
#include "options/seed_option.hpp"

namespace mapgen {

// What `solve` and `play` share: a DEF and its seed or --maps, and --from and --to.
class CrossingOptions {
 public:
  // Gets the words that name the map in a message, if any are needed. False ends the reading.
  using Visit = std::function<bool(Map& map, const Crossing& crossing, const std::string& where)>;

  void declare(Options& options);

  // False, after saying why, if a seed gave no map or a map has nowhere to walk.
  bool for_each(Console& console, const Visit& visit) const;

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
