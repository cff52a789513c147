#include "generate/routing/tunnels.hpp"

#include <algorithm>
#include <limits>

#include "grid/window.hpp"

namespace mapgen {

void Tunnels::grow(Point cell, Random& random) {
  const Claim own = claim_at(cell);
  const int own_set = joined_.find(own.region);
  if (own_set == joined_.find(largest_)) return;
  for (int turn = 0; turn < 4; ++turn) {
    const auto heading = static_cast<std::uint8_t>((own.heading + turn) % 4);
    const Point next = cell + steps[heading];
    if (!open_.box().contains(next)) continue;
    if (claimed_.test(next) || open_.test(next)) {
      const Claim other = owner_of(next);
      if (other.region == own.region || joined_.find(other.region) == own_set) continue;
      // Of two tunnels of one length, the straight one makes the better doorway.
      const int bends = own.depth > 0 && turn != 0 ? 1 : 0;
      meetings_.push_back({2 * (own.depth + other.depth) + bends, random.next(), cell, next});
      std::push_heap(meetings_.begin(), meetings_.end());
    } else if (diggable_.test(next)) {
      claimed_.set(next);
      claim_at(next) = {own.region, own.depth + 1, heading};
      next_front_.push_back(next);
    }
  }
}

// The tunnel's mirror images will join the regions at their own ends.
void Tunnels::join_images(const Meeting& meeting) {
  const std::span<const Point> cells = trace(meeting);
  for (const Flip flip : workspace_.mirrors.flips()) {
    const Point start = flip.of(corner_ + cells.front()) - corner_;
    const Point end = flip.of(corner_ + cells.back()) - corner_;
    if (open_.has(start) && open_.has(end))
      joined_.join(owner_of(start).region, owner_of(end).region);
  }
}

void Tunnels::join_up_to(int length) {
  while (!meetings_.empty() && meetings_.front().length <= length) {
    std::pop_heap(meetings_.begin(), meetings_.end());
    const Meeting meeting = meetings_.back();
    meetings_.pop_back();
    if (joined_.join(owner_of(meeting.near).region, owner_of(meeting.far).region)) {
      chosen_.push_back(meeting);
      if (workspace_.mirrors.is_active()) join_images(meeting);
    } else if (keeps_spare_) {
      spare_.push_back(meeting);
    }
  }
}

bool Tunnels::dig(Random& random) {
  joined_.reset(static_cast<int>(regions_.sizes().size()));
  claimed_.reset(open_.size());
  meetings_.clear();
  chosen_.clear();
  spare_.clear();
  front_.clear();
  for (const Run& run : regions_.runs()) {
    if (run.region == largest_) continue;
    claimed_.fill(run.box());
    for (Point cell{run.left, run.y}; cell.x < run.right; ++cell.x) {
      claim_at(cell) = {run.region};
      // A cell that its own region surrounds has nowhere to dig.
      if ((window_at(open_, cell) & window_cross) != window_cross) front_.push_back(cell);
    }
  }
  for (int depth = 0; !front_.empty() && joined_.sets() > 1; ++depth) {
    workspace_.spend(2 * std::ssize(front_));
    next_front_.clear();
    for (const Point cell : front_) grow(cell, random);
    front_.assign(next_front_.begin(), next_front_.end());
    // No shorter meeting than these can still be found.
    join_up_to(2 * depth + 1);
  }
  if (joined_.sets() > 1) join_up_to(std::numeric_limits<int>::max());
  return joined_.sets() <= 1;
}

std::span<const Point> Tunnels::trace(const Meeting& meeting) {
  cells_.clear();
  for (Point cell : {meeting.near, meeting.far}) {
    std::reverse(cells_.begin(), cells_.end());
    for (; !open_.test(cell); cell = cell - steps[claim_at(cell).heading]) cells_.push_back(cell);
    cells_.push_back(cell);
  }
  workspace_.spend(std::ssize(cells_));
  return cells_;
}

std::span<const Point> Tunnels::cells_of(int tunnel) {
  trace(chosen_[tunnel]);
  for (Point& cell : cells_) cell = cell + corner_;
  return cells_;
}

// A loop keeps its distance from other tunnels, or it would only widen one.
void Tunnels::add_loops(int loops, Random& random) {
  constexpr int distance = 3;
  scratch_.reset(open_.size());
  const auto mark = [&](const Meeting& tunnel) {
    for (const Point cell : trace(tunnel)) {
      scratch_.fill(Box::at(cell).grown(distance).clipped(scratch_.box()));
    }
  };
  for (const Meeting& tunnel : chosen_) mark(tunnel);
  try_in_random_order(spare_, random, [&](const Meeting& tunnel) {
    const std::span<const Point> cells = trace(tunnel);
    if (std::any_of(cells.begin(), cells.end(), [&](Point cell) { return scratch_.test(cell); })) {
      return Answer::no;
    }
    mark(tunnel);
    chosen_.push_back(tunnel);
    return answer(--loops == 0);
  });
}

bool Tunnels::plan(const Shape& shape, int diggable_set, int loops, Random& random) {
  const Profiler::Scope weighed = workspace_.weigh(weight::tunnel);
  corner_ = shape.box.corner();
  keeps_spare_ = loops > 0;
  chosen_.clear();
  shape.copy_to(shape_, shape.box);
  open_ = shape_;
  open_.keep(workspace_.layers.cells_of(walkable_set), corner_);
  workspace_.spend(shape.box.area() / 4);
  if (regions_.label(open_, workspace_.topology_in(shape.box)) <= 1) return true;
  largest_ = regions_.largest();
  if (std::ssize(claims_) < shape.box.area()) claims_.resize(shape.box.area());

  // The shape's own outline is dug only if nothing else will do.
  shape_.keep(workspace_.unsealed(diggable_set), corner_);
  diggable_ = shape_;
  if (shape.mask != nullptr) {
    draw_outline(scratch_, *shape.mask);
  } else {
    sides_of(shape.box, all_sides).copy_to(scratch_, shape.box);
  }
  diggable_.remove(scratch_);
  bool is_joined = dig(random);
  if (!is_joined) {
    diggable_ = shape_;
    is_joined = dig(random);
  }
  if (loops > 0) add_loops(loops, random);
  return is_joined;
}

}  // namespace mapgen
