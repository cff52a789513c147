#include "quest/game.hpp"

#include "quest/losses.hpp"

namespace mapgen {

Game::Game(Prover& prover, Position start) : prover_(prover), is_told_(graph().size()) {
  inventory_.reset(graph());
  arrive({start});
}

Quantity Game::can_still_win() {
  return has_won() ? 1 : prover_.can_still_win(graph().node_at(position_), inventory_);
}

Game::Outcome Game::step(int direction) {
  const TopDownMoves& moves = graph().moves()[position_.level];
  if (Position next = position_; moves.step(next.cell, direction)) return enter({next});
  Position next = position_;
  const bool is_ground = direction < moves.topology().moves &&
                         moves.topology().step(next.cell, direction, moves.open().size()) &&
                         moves.open().test(next.cell);
  if (!is_ground) return Outcome::blocked;
  const Position ledge = moves.allows(position_.cell, direction) ? next : position_;
  last_stop_ = {node_at(ledge).ledge->name, ledge};
  return Outcome::wrong_way;
}

Game::Outcome Game::enter(WalkStep step) {
  const PlayNode& node = node_at(step.to);
  if (!inventory_.can_enter(node)) {
    last_stop_ = stop_at(graph(), node, inventory_);
    return Outcome::locked;
  }
  if (!inventory_.is_open(node)) {
    // If several kinds of key fit, spend one that keeps the game winnable, as a player would want.
    const auto leaves_a_win = [&](int key) {
      Inventory after = inventory_;
      after.enter(node, key);
      return node.is_goal || holds(prover_.can_still_win(graph().node_at(step.to), after));
    };
    inventory_.for_each_payment(node, [&](int key) {
      if (step.spent < 0 || !leaves_a_win(step.spent)) step.spent = key;
    });
  }
  follow(step);
  return Outcome::moved;
}

void Game::flip() { events_.push_back(flip_switch(graph(), node_at(position_), inventory_)); }

std::vector<QuestFailure::Stop> Game::stops() const {
  Loss loss;
  tell_limit_of_reach(graph(), position_, inventory_, loss);
  return loss.failure.stops;
}

void Game::follow(const WalkStep& step) {
  if (step.flips_first) flip();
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
  // A door that does not spend its key gives an `opens` event only the first time.
  if (step.spent >= 0 || (node.lock >= 0 && node.opened_bit < 0 && !is_told_[number])) {
    is_told_[number] = true;
    note(PlayEvent::Action::opens, node.tile);
  }
  if (inventory_.would_gain(node)) note(PlayEvent::Action::takes, graph().keys()[node.key].tile);
  inventory_.enter(node, step.spent);
}

}  // namespace mapgen
