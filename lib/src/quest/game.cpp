#include "quest/game.hpp"

namespace mapgen {

Game::Game(Prover& prover) : prover_(prover), is_told_(graph().size()) {
  inventory_.reset(graph());
  arrive({graph().starts().front().at});
}

Quantity Game::can_still_win() {
  return has_won() ? 1 : prover_.can_still_win(graph().node_at(position_), inventory_);
}

Game::Outcome Game::step(int direction) {
  const TopDownMoves& moves = graph().moves()[position_.level];
  if (Position next = position_; moves.step(next.cell, direction)) return enter({next});
  barrier_ = position_;
  const bool is_ground = direction < moves.topology().moves &&
                         moves.topology().step(barrier_.cell, direction, moves.open().size()) &&
                         moves.open().test(barrier_.cell);
  if (!is_ground) return Outcome::blocked;
  if (!moves.allows(position_.cell, direction)) barrier_ = position_;
  return Outcome::wrong_way;
}

Game::Outcome Game::enter(WalkStep step) {
  const PlayNode& node = node_at(step.to);
  if (!inventory_.can_enter(node)) {
    barrier_ = step.to;
    return Outcome::locked;
  }
  if (!inventory_.is_open(node)) {
    // Of several kinds that fit, it spends one that leaves a win, as a player would want.
    step.spent = inventory_.key_for(node);
    for (const int key : graph().keys_for(node.lock)) {
      if (key == step.spent || inventory_.held(key) == 0 || node.is_goal) continue;
      Inventory after = inventory_;
      after.enter(node, step.spent);
      if (holds(prover_.can_still_win(graph().node_at(step.to), after))) break;
      step.spent = key;
    }
  }
  follow(step);
  return Outcome::moved;
}

void Game::follow(const WalkStep& step) {
  ++step_count_;
  if (step.journey != nullptr) {
    events_.push_back({PlayEvent::Action::travels, step.journey->name, position_, step.to});
  }
  arrive(step);
}

void Game::arrive(const WalkStep& step) {
  position_ = step.to;
  const int number = graph().node_at(position_);
  const PlayNode& node = graph()[number];
  const auto note = [&](PlayEvent::Action action, const Tile* tile) {
    events_.push_back({action, tile->name, position_});
  };
  if (node.is_ledge()) note(PlayEvent::Action::drops, node.ledge);
  // A door that only needs its key is told of once.
  if (step.spent >= 0 || (node.lock >= 0 && node.opened_bit < 0 && !is_told_[number])) {
    is_told_[number] = true;
    note(PlayEvent::Action::opens, node.tile);
  }
  if (inventory_.would_gain(node)) note(PlayEvent::Action::takes, graph().keys()[node.key].tile);
  inventory_.enter(node, step.spent);
}

}  // namespace mapgen
