#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/bit_grid.hpp"
#include "measures/quest/play_event.hpp"
#include "measures/quest/prover.hpp"

namespace mapgen {

// Why a quest fails: what the walker did, how far it can get after that, and what stops it.
struct Setback {
  struct Key {
    std::string tile;
    Position at;
    bool is_reached = false;  // so it was spent, or could be
  };
  // A lock that it cannot open, or a ledge that faces it.
  struct Stop {
    const Tile* tile = nullptr;
    Position at;
    std::vector<Key> keys;  // that fit it
  };

  Position start;
  std::vector<PlayEvent> events;  // none if it has lost before it begins
  bool is_shortest = true;        // false if the search for the fewest events passed its limits
  std::vector<BitGrid> reach;     // for each level
  std::vector<Stop> stops;
};

// These take a second look, after the prover has answered 0, and give nothing if there is no start.
// How far a walker gets from the start that failed winnable() or obtainable().
std::optional<Setback> find_limit_of_reach(Prover& prover);
// The fewest events after which no win is possible. Needs a quest that is winnable.
std::optional<Setback> find_losing_play(Prover& prover);

}  // namespace mapgen
