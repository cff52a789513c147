#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "drawing/catalog.hpp"
#include "quest/play_event.hpp"

namespace mapgen {

// Why a measure of a quest was 0, as a report keeps it: what the walker did, and what stops it
// then. The audit fills in each Origin, which has no line for a map that was read.
struct QuestFailure {
  enum class Problem : std::uint8_t {
    no_start,
    no_goal,
    cannot_win,
    cannot_obtain,
    can_lose,
    cannot_explore
  };
  static constexpr std::array<std::string_view, 6> problem_names = {
      "no_start", "no_goal", "cannot_win", "cannot_obtain", "can_lose", "cannot_explore"};

  struct Event {
    PlayEvent event;
    Origin origin;
  };
  struct Key {
    std::string tile;
    Position at;
    Origin origin;
    bool is_reached = false;  // so it was spent, or could be
  };
  // A lock that the walker cannot open, or a ledge that faces it.
  struct Stop {
    std::string tile;
    Position at;
    Origin origin;
    std::string key;        // empty for a ledge
    std::vector<Key> keys;  // that fit it
  };

  Problem problem = Problem::cannot_win;
  std::string sought;  // the start, the goal or the things, as the definition names them
  bool is_stack = false;
  Position start;
  std::vector<Event> events;  // none if it has lost before it begins
  bool is_shortest = true;    // false if the search for the fewest events passed its limits
  std::vector<Stop> stops;
  // For cannot_explore: how many cells no play enters, and the first of the largest pocket of them.
  std::int64_t unexplored = 0;
  Position pocket;
};

}  // namespace mapgen
