#pragma once

#include <optional>
#include <span>
#include <vector>

#include "map/map.hpp"
#include "measures/quest/prover.hpp"
#include "measures/read_view.hpp"

namespace mapgen {

// One walker in a quest, a cell at a time, with no screen or keys. It keeps the same rules as the
// proofs, since it asks the same graph and inventory.
class Game {
 public:
  struct Stride {
    Position to;
    int spent = -1;           // the kind of key that opens a lock there
    bool is_journey = false;  // by a portal or stairs
  };
  enum class Outcome : std::uint8_t { moved, blocked, wrong_way, locked };

  // The maps must outlive it. Of several starts, it takes the first.
  Game(std::span<const Map> levels, Quest quest, const PlayOptions& options = {});
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // False if there is nowhere to begin. Then only the next three may be called.
  bool has_start() { return !graph().starts().empty(); }
  const Quest& quest() const { return quest_; }
  Prover& prover() { return prover_; }
  PlayGraph& graph() { return prover_.graph(); }

  std::span<const Map> levels() const { return levels_; }
  Position position() const { return position_; }
  const Tile& tile_at(Position at) const { return levels_[at.level].tile_at(at.cell); }
  const PlayNode& node_at(Position at) { return graph()[graph().node_at(at)]; }
  const Inventory& inventory() const { return inventory_; }
  std::span<const PlayEvent> events() const { return events_; }
  int step_count() const { return step_count_; }
  bool has_won() { return node_at(position_).is_goal; }
  // Empty if undecided.
  Quantity can_still_win();

  // `direction` indexes `steps`.
  Outcome step(int direction);
  // Where the portal or stairs in a cell lead; and going to one of those from here.
  std::vector<Position> destinations(Position from);
  Outcome travel(Position to) { return enter({to, -1, true}); }
  // What turned the walker away last.
  Position barrier() const { return barrier_; }
  // Takes a stride that is known to be allowed.
  void follow(const Stride& stride);

 private:
  Outcome enter(Stride stride);
  void arrive(const Stride& stride);

  std::span<const Map> levels_;
  Quest quest_;
  std::vector<ReadView> views_;
  std::vector<MapView*> stack_;
  Prover prover_;

  Position position_;
  Position barrier_;
  Inventory inventory_;
  std::vector<PlayEvent> events_;
  int step_count_ = 0;
};

}  // namespace mapgen
