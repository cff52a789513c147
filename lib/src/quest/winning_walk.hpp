#pragma once

#include <cstdint>

#include "quest/game.hpp"

namespace mapgen {

// The search for the shortest walk gives up when cells times inventories passes this.
constexpr std::int64_t most_walk_cells = std::int64_t{1} << 22;

// A walk that wins from where the game stands, without its events. Where the shortest is too costly
// to find, it follows the prover's win, which gathers every key on its way.
Solution find_winning_walk(Game& game, std::int64_t most_cells = most_walk_cells);

}  // namespace mapgen
