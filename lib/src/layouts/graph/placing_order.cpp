#include "layouts/graph/placing_order.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <tuple>
#include <utility>

namespace mapgen {

void PlacingOrder::add(const PlacingStep& step) {
  ranks_[step.room] = static_cast<int>(steps_.size());
  steps_.push_back(step);
}

// Takes leaves away until only cycles, the paths between them and `kept` are left. Gives the last
// room that lost a leaf, which in a tree is its centre.
int PlacingOrder::peel_trees(int kept) {
  const int rooms = graph_->room_count();
  core_degrees_.resize(rooms);
  weights_.assign(rooms, 0);
  queue_.clear();
  for (int room = 0; room < rooms; ++room) {
    core_degrees_[room] = graph_->degree(room);
    if (core_degrees_[room] == 1 && room != kept) queue_.push_back(room);
  }
  int last = 0;
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const int leaf = queue_[next];
    if (std::exchange(core_degrees_[leaf], 0) == 0) continue;
    for (const int edge : graph_->edges_at(leaf)) {
      const int stem = graph_->edge(edge).other(leaf);
      if (core_degrees_[stem] == 0) continue;
      weights_[stem] += weights_[leaf] + 1;
      if (--core_degrees_[stem] == 1 && stem != kept) queue_.push_back(stem);
      last = stem;
    }
  }
  return last;
}

// A breadth-first search from all placed rooms at once, through those that are not.
PlacingOrder::Meeting PlacingOrder::find_meeting() {
  depths_.assign(graph_->room_count(), -1);
  entries_.assign(graph_->room_count(), -1);
  queue_.clear();
  for (const PlacingStep& step : steps_) {
    depths_[step.room] = 0;
    queue_.push_back(step.room);
  }
  Meeting best{-1, std::numeric_limits<int>::max()};
  for (std::size_t next = 0; next < queue_.size() && 2 * depths_[queue_[next]] < best.length;
       ++next) {
    const int room = queue_[next];
    for (const int edge : graph_->edges_at(room)) {
      const int other = graph_->edge(edge).other(room);
      if (core_degrees_[other] == 0 || edge == entries_[room]) continue;
      if (depths_[other] < 0) {
        depths_[other] = depths_[room] + 1;
        entries_[other] = edge;
        queue_.push_back(other);
      } else if (const int length = depths_[room] + depths_[other] + 1;
                 length > 1 && length < best.length) {
        best = {edge, length};
      }
    }
  }
  work_ += graph_->room_count() / 4 + 2 * std::ssize(queue_);
  return best;
}

// -1 in a tree.
int PlacingOrder::room_on_shortest_cycle() {
  const int most = std::ranges::max(core_degrees_);
  int best = -1;
  int shortest = std::numeric_limits<int>::max();
  for (int room = 0; room < graph_->room_count(); ++room) {
    // Of several cycles, each has a room at which another begins.
    if (core_degrees_[room] < std::clamp(most, 2, 3)) continue;
    if (most == 2) return room;
    steps_.assign(1, {room});
    if (const int length = find_meeting().length; length < shortest) {
      shortest = length;
      best = room;
    }
  }
  steps_.clear();
  return best;
}

// The ear grows from both ends, each steering towards the other's tip, and they meet at the edge
// that is allowed the longest corridor.
void PlacingOrder::add_ear(int meeting) {
  ear_.clear();
  for (int room : {graph_->edge(meeting).from, graph_->edge(meeting).to}) {
    std::ranges::reverse(ear_);
    for (; entries_[room] >= 0; room = graph_->edge(entries_[room]).other(room)) {
      ear_.push_back(room);
    }
    ear_.push_back(room);
  }
  int low = 0;
  int high = static_cast<int>(ear_.size()) - 1;
  // Both halves may begin with the same rooms: a stem that leads to a cycle.
  for (; ear_[low + 1] == ear_[high - 1] && ear_[low] == ear_[high]; ++low, --high) {
    const int room = ear_[low + 1];
    add({room, entries_[room], -1, 0, -1, weights_[room] + high - low});
  }

  const auto edge_after = [&](int index) {
    return graph_->edge_between(ear_[index], ear_[index + 1]);
  };
  const auto merit = [&](int index) {
    const RoomEdge& edge = graph_->edge(edge_after(index));
    return std::tuple(std::max(edge.detour, static_cast<int>(std::bit_width(edge.lengths))),
                      -std::abs(2 * index + 1 - low - high));
  };
  int closing = low;
  for (int index = low + 1; index < high; ++index) {
    if (merit(index) > merit(closing)) closing = index;
  }
  while (high - low > 1) {
    const bool is_low = closing - low >= high - closing - 1;
    const int edge = edge_after(is_low ? low++ : --high);
    const int room = ear_[is_low ? low : high];
    add({room, edge, ear_[is_low ? high : low], high - low - 1, edge_after(closing),
         weights_[room] + 3 * (core_degrees_[room] - 2)});
  }
}

// A room gets all its neighbours at once, before their own branches can wall it in. The heaviest is
// placed first, to have the pick of the space, and is grown last: a failure then undoes little.
void PlacingOrder::add_trees() {
  queue_.clear();
  const auto add_neighbours = [&](int room) {
    ear_.clear();
    for (const int edge : graph_->edges_at(room)) {
      if (ranks_[graph_->edge(edge).other(room)] < 0) ear_.push_back(edge);
    }
    std::ranges::sort(ear_, {}, [&](int edge) {
      return std::pair(-weights_[graph_->edge(edge).other(room)], edge);
    });
    for (const int edge : ear_) {
      const int next = graph_->edge(edge).other(room);
      add({next, edge, -1, 0, -1, weights_[next]});
      queue_.push_back(next);
    }
  };
  for (int rank = static_cast<int>(steps_.size()) - 1; rank >= 0; --rank) {
    add_neighbours(steps_[rank].room);
  }
  std::ranges::sort(queue_, {}, [&](int room) { return std::pair(-weights_[room], room); });
  while (!queue_.empty()) {
    const int room = queue_.back();
    queue_.pop_back();
    add_neighbours(room);
  }
}

void PlacingOrder::order_from(int first) {
  steps_.clear();
  ranks_.assign(graph_->room_count(), -1);
  add({first, -1, -1, 0, -1, graph_->room_count() - 1});
  for (int edge = find_meeting().edge; edge >= 0; edge = find_meeting().edge) add_ear(edge);
  add_trees();
}

void PlacingOrder::find(const RoomGraph& graph, int first, std::int64_t& work) {
  graph_ = &graph;
  work_ = 8 * std::int64_t{graph.room_count()};
  is_first_fixed_ = first >= 0;
  const int centre = peel_trees(first);
  if (first < 0) first = room_on_shortest_cycle();
  if (first < 0) first = centre;
  order_from(first);
  work += work_;
}

void PlacingOrder::vary(Random& random, std::int64_t& work) {
  const int rooms = graph_->room_count();
  if (graph_->edge_count() <= rooms) return;
  work_ = 8 * std::int64_t{rooms};
  int first = is_first_fixed_ ? steps_.front().room : random.below(rooms);
  while (!is_first_fixed_ && core_degrees_[first] == 0) first = random.below(rooms);
  order_from(first);
  work += work_;
}

}  // namespace mapgen
