#include "generate/scaffolding/scaffold_search.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <utility>

#include "generate/scaffolding/scaffold_prices.hpp"

namespace mapgen::side {

std::int64_t ScaffoldSearch::take_work() { return std::exchange(work_, 0); }

bool ScaffoldSearch::find(const Task& task, std::vector<Placement>& placements) {
  task_ = task;
  StateGraph& graph = *task.graph;
  const World& world = graph.world();
  level_ = static_cast<int>(world.levels.size()) - 1;
  size_ = world.levels.back().size();
  body_ = world.gravity.body;
  held_ = graph[task.sources.front()].rests.held;
  power_ = world.highest_jump(held_);
  read_cells();

  const int layers = task.gate.swept == nullptr ? 1 : 2;
  labels_.assign(static_cast<std::size_t>(layers * size_.area()),
                 {std::numeric_limits<int>::max()});
  heap_.clear();
  current_ = -1;
  for (const int source : task.sources) {
    const Point cell = graph.position_of(source).cell;
    if (cell.y >= 0) relax(label_of(cell, layers == 2 && !is_swept(cell)), Move::real, 0);
  }
  while (!heap_.empty()) {
    std::ranges::pop_heap(heap_, std::greater());
    current_ = static_cast<int>(heap_.back() & 0xffffffff);
    heap_.pop_back();
    Label& label = labels_[current_];
    if (std::exchange(label.is_done, true)) continue;
    work_ += 16;
    const Point cell = from_ = cell_of(current_);
    is_at_rest_ = is_rest(cell);
    const bool has_prize = at(cell).prize != Prize::none && label.move != Move::real;
    const bool may_end = layers == 1 || current_ >= size_.area();
    if ((has_prize && may_end) || (is_at_rest_ && !label.has_flown && follow_real_moves(cell))) {
      list_pieces(current_, placements);
      return true;
    }
    if (has_prize) continue;
    follow_steps(cell);
    follow_hops(cell);
    follow_ladders(cell);
  }
  return false;
}

inline void ScaffoldSearch::relax(int label, Move move, int cost) {
  if (cost >= labels_[label].cost || labels_[label].is_done) return;
  labels_[label] = {cost, current_, move, false, labels_[label].has_flown};
  heap_.push_back(static_cast<std::uint64_t>(cost) << 32 | static_cast<std::uint64_t>(label));
  std::ranges::push_heap(heap_, std::greater());
}

// Offers a move whose building costs `price`. From ground that exists, moves that build nothing are
// left to follow_real_moves(), so every way that is found builds something.
inline void ScaffoldSearch::offer(Point to, Move move, int price, int effort) {
  if (price >= prices::impossible || to.y < 0 || (price == 0 && is_at_rest_)) return;
  bool is_past_gate = false;
  if (task_.gate.swept != nullptr) {
    const bool is_too_high = move == Move::hop && from_.y - to.y > task_.gate.jump;
    is_past_gate = (current_ >= size_.area() || is_too_high) && !is_swept(to);
    // A bold flyer catches a ladder that is over its head.
    for (int below = 1; move >= Move::ladder_up && below <= body_ + 1; ++below) {
      is_past_gate = is_past_gate && !is_swept({to.x, to.y + below});
    }
  }
  const std::int64_t cost = std::int64_t{labels_[current_].cost} + price + effort;
  relax(label_of(to, is_past_gate), move, static_cast<int>(std::min<std::int64_t>(cost, 1 << 30)));
}

// True if the way can end here.
bool ScaffoldSearch::follow_real_moves(Point from) {
  StateGraph& graph = *task_.graph;
  const bool has_gate = task_.gate.swept != nullptr;
  const bool is_past_gate = current_ >= size_.area();
  const bool may_end = !has_gate || is_past_gate;
  const bool is_known_without_key = has_gate && is_swept(from);
  const auto is_winning = [&](Position rest, Marks held) {
    const int node = graph.find(rest, held);
    return node >= 0 && task_.is_winning[node] != 0;
  };
  if (is_winning({level_, from}, held_)) return may_end || is_known_without_key;

  const int cost = labels_[current_].cost;
  const Rests run = graph.run_at({level_, from}, held_);
  for (Word left = run.cells; left != 0; left &= left - 1) {
    const Point cell = graph.bands().position_of(run.band, std::countr_zero(left), run.y).cell;
    const int label = label_of(cell, is_past_gate);
    labels_[label].has_flown = true;
    relax(label, Move::real, cost);
  }
  const Flight::Outcome& outcome = graph.flight().move(run, Daring::sure);
  if (outcome.wins && (may_end || is_known_without_key)) return true;
  for (const Rests& landing : outcome.landings) {
    for (Word left = landing.cells; left != 0; left &= left - 1) {
      const Position to =
          graph.bands().position_of(landing.band, std::countr_zero(left), landing.y);
      if (landing.held != held_) {
        if ((landing.held & task_.shunned) == 0 && cost > 0) return true;
      } else if (to.level != level_ || to.cell.y < 0) {
        if (is_winning(to, held_)) return true;
      } else {
        const bool passes = (is_past_gate || is_known_without_key) && !is_swept(to.cell);
        relax(label_of(to.cell, passes), Move::real, cost + 1);
      }
    }
  }
  return false;
}

// To either side: on the level, down a stair that is dug, or over an edge.
void ScaffoldSearch::follow_steps(Point from) {
  const bool is_hanging = labels_[current_].move == Move::ladder_down && !has_floor(from);
  const int effort = 1 + (is_hanging ? prices::hanging_ladder : 0);
  const bool is_on_new_platform = labels_[current_].move <= Move::hop && !is_at_rest_;
  for (const int side : {-1, 1}) {
    const Point to{from.x + side, from.y};
    const int body = body_price(to);
    if (body >= prices::impossible) continue;
    offer(to, Move::walk, body + footing_price(to, is_on_new_platform), effort);

    Point end{to.x, to.y + 1};
    const bool digs = at(end).is_blocked && !at(end).is_deadly;
    if (!digs && (has_floor(to) || at(to).is_water)) continue;
    const int price = body + (digs ? clearing_price(end) : 0);
    if (price >= prices::impossible || (price == 0 && is_at_rest_)) continue;
    if (at(end).is_deadly) continue;
    while (!has_floor(end) && !at(end).is_water && !at({end.x, end.y + 1}).is_deadly) ++end.y;
    const int deepest = task_.graph->world().gravity.fall.value_or(size_.height);
    if (at(end).is_water || (has_floor(end) && end.y - to.y <= deepest)) {
      offer(end, Move::drop, price, effort + prices::drop);
    }
  }
}

// Straight up and onto a neighbouring column, or further where nothing is in the way of the arc.
void ScaffoldSearch::follow_hops(Point from) {
  const Move came_by = labels_[current_].move;
  const bool has_new_floor = came_by != Move::ladder_down && came_by != Move::real && !is_at_rest_;
  if (at(from).is_water || !(has_floor(from) || has_new_floor)) return;
  const int effort = 2 + (came_by == Move::ladder_up && has_new_floor ? prices::hanging_ladder : 0);
  const int head = from.y - body_ + 1;
  int shaft = 0;
  for (int rise = 1; rise <= std::min(power_.jump, from.y); ++rise) {
    shaft += clearing_price({from.x, head - rise});
    if (shaft >= prices::impossible || at({from.x, from.y - rise}).is_water) break;
    for (const int side : {0, -1, 1}) {
      const Point to{from.x + side, from.y - rise};
      const bool is_spiked =
          at({from.x, head - rise - 1}).is_deadly || at({to.x, head - rise - 1}).is_deadly;
      // Straight up, the floor there may be one that the shaft has just been dug through.
      if (is_spiked || (side == 0 && at({to.x, to.y + 1}).is_blocked)) continue;
      const int price = shaft + (side == 0 ? 0 : body_price(to)) + footing_price(to, false);
      const int crowding = rise == 1 && !has_floor(to) ? prices::stacked : 0;
      offer(to, Move::hop, price,
            effort + crowding + (side == 0 ? prices::stacked : prices::close));
    }
  }
  if (power_.jump == 0 || at(from).head_room < power_.jump + body_) return;
  for (const int side : {-1, 1}) {
    for (int reach = 1; reach <= power_.leap; ++reach) {
      const int x = from.x + side * reach;
      if (at({x, from.y}).head_room < power_.jump + body_) break;
      const int highest = reach <= power_.leap / 2 + 1 ? power_.jump : 0;
      for (int rise = 0; reach > 1 && rise <= std::min(highest, from.y); ++rise) {
        // Platforms are built only where they gain nearly all that a jump can.
        const Point to{x, from.y - rise};
        const bool may_build =
            rise == 0 ? reach == power_.leap : rise >= std::max(2, highest - 1) || rise == highest;
        if (may_build || has_floor(to)) offer(to, Move::hop, footing_price(to, false), effort);
      }
    }
  }
}

// A ladder that leads up ends level with the floor beside its top, and so does one that leads down.
void ScaffoldSearch::follow_ladders(Point from) {
  if (task_.markups[static_cast<int>(Piece::ladder)] == 0) return;
  const Move came_by = labels_[current_].move;
  const int start = prices::ladder_start * task_.markups[static_cast<int>(Piece::ladder)];
  if (came_by != Move::ladder_down) {
    const bool goes_on = came_by == Move::ladder_up || at({from.x, from.y + 1}).is_ladder;
    const bool is_grounded = at({from.x, from.y + 1}).is_blocked;
    offer({from.x, from.y - 1}, Move::ladder_up,
          ladder_price(rung_to_climb(from)) + clearing_price({from.x, from.y - body_}),
          goes_on ? 0 : start + (is_grounded ? 0 : prices::ladder_on_platform));
  }
  if (came_by == Move::ladder_up) return;
  const auto climb_down = [&](int x, int price, int effort) {
    const Point to{x, from.y + 1};
    const int digging = at(to).is_blocked ? prices::dig : 0;
    offer(to, Move::ladder_down, price + ladder_price(to), effort + digging);
  };
  climb_down(from.x, 0, came_by == Move::ladder_down ? 0 : start);
  if (came_by == Move::ladder_down) return;
  for (const int side : {-1, 1}) {
    const Point top{from.x + side, from.y};
    if (!has_floor(top)) climb_down(top.x, body_price(top), start);
  }
}

}  // namespace mapgen::side
