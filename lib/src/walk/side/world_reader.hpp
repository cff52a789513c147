#pragma once

#include <span>
#include <vector>

#include "map/view.hpp"
#include "walk/side/world.hpp"
#include "walk/stack_moves.hpp"

namespace mapgen::side {

// Makes a World from the views of a stack, and remembers which tiles its numbers stand for. Reuse
// one, and it allocates nothing.
class WorldReader {
 public:
  enum class Locks : std::uint8_t {
    need_keys,
    open_if_keyless,  // for a map that is still being made
    open,             // and every grant is held
  };
  struct Options {
    // Of their matches, a lock never opens, a key is never taken, and any other cell is barred.
    std::span<const Reference> without;
    const BitGrid* blocked = nullptr;  // more such cells, on one level
    int blocked_level = 0;
    Locks locks = Locks::need_keys;
  };

  // The first view must have gravity. The views must last until the next read. False if the World
  // cannot hold all that they say: it has over 64 marks or kinds of lock, or a rule that gravity
  // refuses.
  bool read(Stack stack, const Options& options);
  // Call it after the last of the functions that add, and before the World is searched.
  void finish();
  World& world() { return world_; }
  Stack stack() const { return stack_; }

  // Where a walk to or from each match begins or ends. It lasts until the next call.
  const Targets& find_footings(int level, const Reference& reference);
  // False if some match has no footing.
  bool add_starts(const Reference& reference);
  void add_goal(Position at);
  void add_goal(int level, const Reference& reference);
  // The goal of a stack that is still being made: the stairs down from its last level, unless that
  // is the final one or has none.
  void add_goal_so_far(const Reference& reference, bool is_final_level);
  bool has_goal() const { return has_goal_; }
  // One thing for each match, on any level.
  void add_things(const Reference& reference);
  void remove_things();
  // Of the keys that lie on its matches.
  Marks marks_of(const Reference& reference);
  Marks marks_for(const Condition& condition) const;

  const Tile& key_tile(int mark) const { return *keys_[mark]; }
  const Tile& lock_tile(int lock) const { return *locks_[lock]; }

 private:
  void read_level(int level);
  void add_locks(int level, const Tile& tile, const BitGrid& cells);
  void add_keys(int level, int tile);
  void add_needs();
  void add_portals(int level, int tile);
  void add_stairs();
  void leave_out(int level, Point cell);

  Stack stack_;
  Options options_;
  World world_;
  bool is_whole_ = true;
  bool has_goal_ = false;
  std::vector<const Tile*> keys_;   // for each mark
  std::vector<const Tile*> locks_;  // for each kind
  StackMoves stairs_;
  Targets matches_;
  Targets footings_;
};

}  // namespace mapgen::side
