#include "grid/escape.hpp"

namespace mapgen {

Escape::Escape(const BitGrid& walkable, Topology topology, Point start, Point goal, bool strict)
    : walkable_(walkable),
      topology_(topology),
      goal_(goal),
      strict_(strict),
      position_(start),
      visited_(walkable.size()) {
  visited_.set(start);
}

Escape::Step Escape::judge(int direction, Point& next) const {
  next = position_;
  if (direction >= topology_.moves || !topology_.step(next, direction, walkable_.size()) ||
      !walkable_.test(next) || next == position_) {
    return Step::blocked;
  }
  const bool backs_out = !way_back_.empty() && next == way_back_.back();
  return strict_ && visited(next) && !backs_out ? Step::forbidden : Step::taken;
}

Escape::Step Escape::step(int direction) {
  Point next;
  const Step result = judge(direction, next);
  if (result != Step::taken) return result;
  if (strict_ && visited(next)) {
    way_back_.pop_back();
  } else if (strict_) {
    way_back_.push_back(position_);
  }
  follow(next);
  return result;
}

Trail Escape::computer_walk() const {
  Trail walk = walk_right_hand(walkable_, topology_, position_, goal_);
  return walk.arrived ? walk : walk_shortest(walkable_, topology_, position_, goal_);
}

void Escape::follow(Point cell) {
  position_ = cell;
  visited_.set(cell);
  ++step_count_;
}

bool Escape::stuck() const {
  for (int direction = 0; direction < topology_.moves; ++direction) {
    if (Point next; judge(direction, next) == Step::taken) return false;
  }
  return true;
}

}  // namespace mapgen
