#include "measures/quest/game.hpp"

#include <utility>

namespace mapgen {

Game::Game(std::span<const Map> levels, Quest quest, const PlayOptions& options)
    : levels_(levels), quest_(std::move(quest)), views_(levels.size()) {
  for (std::size_t level = 0; level < levels.size(); ++level) {
    views_[level].reset(levels[level]);
    stack_.push_back(&views_[level]);
  }
  prover_.reset(stack_, quest_, options);
  inventory_.reset(graph());
  if (has_start()) arrive({graph().starts().front().at});
}

Quantity Game::can_still_win() {
  return has_won() ? 1 : prover_.can_still_win(graph().node_at(position_), inventory_);
}

Game::Outcome Game::step(int direction) {
  if (Position next = position_; graph().step(next, direction)) return enter({next});
  const Map& map = levels_[position_.level];
  barrier_ = position_;
  const bool is_ground = direction < map.topology.moves &&
                         map.topology.step(barrier_.cell, direction, map.size) &&
                         graph().node_at(barrier_) >= 0;
  if (!is_ground) return Outcome::blocked;
  if (node_at(position_).is_ledge()) barrier_ = position_;
  return Outcome::wrong_way;
}

std::vector<Position> Game::destinations(Position from) {
  std::vector<Position> found;
  graph().add_destinations(from, tile_at(from), found);
  return found;
}

Game::Outcome Game::enter(Stride stride) {
  const PlayNode& node = node_at(stride.to);
  if (!inventory_.can_enter(node)) {
    barrier_ = stride.to;
    return Outcome::locked;
  }
  if (!inventory_.is_open(node)) {
    // Of several kinds that fit, it spends one that leaves a win, as a player would want.
    stride.spent = inventory_.key_for(node);
    for (const int key : graph().keys_for(node.lock)) {
      if (key == stride.spent || inventory_.held(key) == 0 || node.is_goal) continue;
      Inventory after = inventory_;
      after.enter(node, stride.spent);
      if (holds(prover_.can_still_win(graph().node_at(stride.to), after))) break;
      stride.spent = key;
    }
  }
  follow(stride);
  return Outcome::moved;
}

void Game::follow(const Stride& stride) {
  ++step_count_;
  if (stride.is_journey) {
    events_.push_back({PlayEvent::Action::travels, tile_at(position_).name, position_, stride.to});
  }
  arrive(stride);
}

void Game::arrive(const Stride& stride) {
  position_ = stride.to;
  const PlayNode& node = node_at(position_);
  const auto note = [&](PlayEvent::Action action) {
    events_.push_back({action, node.tile->name, position_});
  };
  if (node.is_ledge()) note(PlayEvent::Action::drops);
  if (node.lock >= 0) {
    // A door that only needs its key is told of once.
    const PlayEvent opening{PlayEvent::Action::opens, node.tile->name, position_};
    if (stride.spent >= 0 || (node.door < 0 && std::ranges::count(events_, opening) == 0)) {
      events_.push_back(opening);
    }
  }
  if (inventory_.would_gain(node)) note(PlayEvent::Action::takes);
  inventory_.enter(node, stride.spent);
}

}  // namespace mapgen
