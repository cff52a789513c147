// The account of a failed quest, as plain data.
//
// A Proof writes it, the audit adds the lines to blame, and reports print it and read it back. It
// names tiles by name, so that it outlives the map that it is about.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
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
    cannot_explore,
    not_needed
  };
  static constexpr std::array<std::string_view, 7> problem_names = {
      "no_start", "no_goal",        "cannot_win", "cannot_obtain",
      "can_lose", "cannot_explore", "not_needed"};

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
    // Of a lock: too few of its key are held, or one is that must not be. For a switch, those are
    // `off` and `on`.
    enum class Cause : std::uint8_t { lacks, holds, off, on };
    static constexpr std::array<std::string_view, 4> cause_names = {"lacks", "holds", "off", "on"};

    std::string tile;
    Position at;
    Origin origin;
    std::string key;        // empty for a ledge
    std::vector<Key> keys;  // that fit it
    Cause cause = Cause::lacks;
    int wanted = 1;
    int held = 0;

    bool lacks_one_key() const { return cause == Cause::lacks && wanted == 1; }
    // "crystal is on, so red_bar at 7,3 is shut".
    std::string text(bool names_level) const;
  };
  // Under gravity, the move that loses. If there is no win, it is instead a bold move on the way to
  // one, or else a jump straight up from as near as the walker gets.
  struct Flight {
    std::vector<Position> arc;  // the cells that its feet pass, which can lie above the map
    bool is_bold = false;       // only a bold walker gets there
  };

  Problem problem = Problem::cannot_win;
  std::string sought;  // the start, the goal or the things, as the definition names them
  bool is_stack = false;
  Position start;
  std::vector<Event> events;  // none if it has lost before it begins, or no search found them
  bool is_shortest = true;    // false if the search for the fewest events passed its limits
  std::vector<Stop> stops;
  // For cannot_explore: how many cells no play enters, and the first of the largest pocket of them.
  std::int64_t unexplored = 0;
  // For not_needed, it is the match that the events win without.
  Position subject;
  std::optional<Flight> flight;
};

}  // namespace mapgen
