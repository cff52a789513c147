#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grid/random.hpp"
#include "map/map.hpp"
#include "map/read_view.hpp"
#include "quest/play_event.hpp"

// The rules of play, a cell at a time and with no shortcut, for the fast search to agree with.
namespace mapgen::test {

// Maps of these glyphs, with a quest from @ to G:
//   # wall   . floor   @ start   G goal   * gold   S a statue, which blocks
//   k key    L a lock that takes it       K a door that needs it
//   m a key that is like k                M a lock that takes only that
//   r, b keys                             R, B doors that need them
//   n e s w ledges    o a portal to o     p a portal to q    x a portal to L
//   > stairs down to <, which lead up to >    ! a hole down to floor
// and, in a stack with puzzles:
//   c, d one switch   v another   1, 2 need c on and off   3 needs v and not c   4 needs both
//   z a boss   Z needs it   T needs not it   u two bombs   X takes three
//   $ a coin   % two, like it   t, D take one and two   C needs three   N needs none
//   A needs $ 2, r, not z
Map quest_map(const std::vector<std::string>& rows, Topology topology = {});
std::vector<Map> random_stack(Random& random, int levels, Topology topology, bool has_puzzles);
// MAPGEN_ROUNDS=100000 makes a longer run of the random tests.
int round_count(int usual);
std::string stack_text(const std::vector<Map>& stack);

class PlayOracle {
 public:
  // Cells that show the tile named `without` block.
  explicit PlayOracle(const std::vector<Map>& stack, std::string without = "",
                      std::string goal = "goal");

  bool winnable() const;
  bool might_win() const;
  bool never_stuck() const;
  bool obtainable(const std::string& tile) const;
  // Needs an oracle for which no tile is the goal.
  bool explorable() const;
  // The fewest steps that win from the first start, and the fewest keys taken and locks opened
  // that lose from any.
  std::optional<int> shortest_win() const;
  std::optional<int> fewest_changes_that_lose() const;
  // Whether some play that has taken and opened just what these events say can no longer win.
  bool can_lose_after(const std::vector<PlayEvent>& events) const;

 private:
  struct State {
    int cell = 0;  // numbered through all levels
    std::set<int> taken;
    std::set<int> opened;
    std::map<std::string, int> held;
    std::set<std::string> on;  // switches

    friend auto operator<=>(const State&, const State&) = default;
  };

  int number_of(Position at) const;
  Position position_of(int cell) const;
  const Tile& tile_of(int cell) const;
  bool is_open(int cell) const;
  bool is_key(const Tile& tile, Rule of) const;
  bool is_won(const State& state) const;
  std::vector<int> cells_named(int level, const std::string& name) const;
  std::vector<int> destinations(int cell) const;
  std::set<int> door_of(int cell) const;
  int count_held(const State& state, const std::string& name) const;
  std::vector<State> enter(State state, int cell) const;
  int add(const State& state);
  std::vector<int> steps_from(int start) const;

  const std::vector<Map>& stack_;
  std::string without_;
  std::string goal_;
  std::map<State, int> numbers_;
  std::vector<State> states_;
  std::vector<std::vector<int>> next_;
  std::vector<int> starts_;
  std::vector<bool> can_win_;
};

// Whether that tile shows, and no win is possible with any one of its cells or doors blocked.
bool is_needed(const std::vector<Map>& stack, const std::string& tile);

}  // namespace mapgen::test
