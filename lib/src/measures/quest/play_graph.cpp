#include "measures/quest/play_graph.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace mapgen {
namespace {

bool is_same_lock(const Tile& a, const Tile& b) {
  return a.rule == b.rule && a.rule_tile == b.rule_tile;
}

// The position of the first item that passes, or -1.
template <typename Items, typename Test>
int position_where(const Items& items, Test test) {
  const auto found = std::ranges::find_if(items, test);
  return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

}  // namespace

void PlayGraph::Lists::assign(int count, std::span<const Edge> pairs, bool reversed) {
  firsts.assign(count + 2, 0);
  for (const Edge pair : pairs) ++firsts[(reversed ? pair.to : pair.from) + 2];
  std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
  members.resize(pairs.size());
  for (const Edge pair : pairs) {
    members[firsts[(reversed ? pair.to : pair.from) + 1]++] = reversed ? pair.from : pair.to;
  }
}

void PlayGraph::build(Stack stack, const Quest& quest, const PlayOptions& options) {
  stack_ = stack;
  const auto height = static_cast<int>(stack.size());
  if (levels_.size() < stack.size()) levels_.resize(stack.size());
  nodes_.clear();
  edges_.clear();
  has_goal_ = false;
  landings_of_.first = nullptr;
  sort_out_keys();
  for (int level = 0; level < height; ++level) {
    const bool is_last = level + 1 == height;
    ground(level).reset(*stack[level], options.without);
    if (is_last && options.blocked != nullptr) ground(level).block(*options.blocked);
    footings_.clear();
    if (options.to ? level == options.to->level : is_last && !options.ignores_goal) {
      find_end(level, quest.to, options.to);
    }
    add_nodes(level, is_last ? options.singled : nullptr);
  }

  for (int level = 0; level < height; ++level) {
    const std::span<const Tile> legend = stack[level]->legend();
    for (int tile = 0; tile < std::ssize(legend); ++tile) {
      const Rule rule = legend[tile].rule;
      if (rule == Rule::leads_to) add_portal(level, tile);
      if (rule == Rule::down_to || rule == Rule::up_to) add_stairs(level, tile);
    }
  }
  std::ranges::sort(edges_);
  edges_.erase(std::unique(edges_.begin(), edges_.end()), edges_.end());
  is_two_way_ = std::ranges::none_of(nodes_, &PlayNode::is_ledge) &&
                std::ranges::all_of(edges_, [&](Edge edge) {
                  return std::ranges::binary_search(edges_, Edge{edge.to, edge.from});
                });

  doors_.reset(size());
  for (int level = 0; level < height; ++level) add_steps(level);
  forwards_.assign(size(), edges_);
  backwards_.assign(size(), edges_, true);
  if (options.lacks_keys) open_locks_that_lack_keys();
  number_marks();
  find_twins();
  const int first = options.from.value_or(Position{}).level;
  find_end(first, quest.from, options.from);
  find_starts(first);
}

void PlayGraph::find_end(int level, const Reference& end, std::optional<Position> instead) {
  if (!instead) {
    ground(level).find_footings(end, footings_);
    return;
  }
  footings_.clear();
  if (ground(level).open().has(instead->cell)) footings_.cells.push_back(instead->cell);
  footings_.end_group();
}

// By name, since the levels of a stack that was read need not share a legend.
void PlayGraph::sort_out_keys() {
  locks_.clear();
  keys_.clear();
  pairs_.clear();
  for (MapView* const view : stack_) {
    for (const Tile& tile : view->legend()) {
      const auto is_alike = [&](const LockKind& kind) { return is_same_lock(*kind.tile, tile); };
      if (tile.is_lock() && std::ranges::none_of(locks_, is_alike)) locks_.push_back({&tile});
    }
  }
  for (MapView* const view : stack_) {
    for (const Tile& tile : view->legend()) {
      const auto is_alike = [&](const KeyKind& kind) { return kind.tile->name == tile.name; };
      if (!tile.walkable() || std::ranges::any_of(keys_, is_alike)) continue;
      KeyKind kind{&tile};
      for (int lock = 0; lock < std::ssize(locks_); ++lock) {
        const Tile& locked = *locks_[lock].tile;
        if (!tile.answers_to(locked.rule_tile)) continue;
        (locked.rule == Rule::takes ? kind.is_spent : kind.is_needed) = true;
        pairs_.push_back({lock, static_cast<int>(keys_.size())});
      }
      if (kind.is_spent || kind.is_needed) keys_.push_back(kind);
    }
  }
  fits_.assign(static_cast<int>(locks_.size()), pairs_);
}

void PlayGraph::add_nodes(int level, const BitGrid* singled) {
  Level& own = levels_[level];
  MapView& view = *stack_[level];
  own.topology = view.topology();
  own.plain = own.ground.open();
  own.first_cell = size();
  const auto add_cell = [&](PlayNode node, Point cell) {
    if (!own.plain.test(cell)) return;
    own.plain.clear(cell);
    node.at = {level, cell};
    nodes_.push_back(node);
  };
  const std::span<const Tile> legend = view.legend();
  for (int index = 0; index < std::ssize(legend); ++index) {
    const Tile& tile = legend[index];
    PlayNode node{.tile = &tile};
    node.key = position_where(keys_, [&](KeyKind kind) { return kind.tile->name == tile.name; });
    node.lock =
        position_where(locks_, [&](LockKind kind) { return is_same_lock(*kind.tile, tile); });
    if (node.key < 0 && node.lock < 0 && !node.is_ledge()) continue;
    view.showing(index).for_each([&](Point cell) { add_cell(node, cell); });
  }
  for (const Point cell : footings_.cells) add_cell({}, cell);
  if (singled != nullptr) singled->for_each([&](Point cell) { add_cell({}, cell); });
  std::sort(
      nodes_.begin() + own.first_cell, nodes_.end(),
      [](const PlayNode& a, const PlayNode& b) { return reads_before(a.at.cell, b.at.cell); });

  own.first_region = size();
  own.regions.label(own.plain, own.topology);
  for (const Run& run : own.regions.runs()) {
    if (own.first_region + run.region == size()) nodes_.push_back({{level, {run.left, run.y}}});
  }
  for (const Point cell : footings_.cells) nodes_[node_at({level, cell})].is_goal = true;
  has_goal_ = has_goal_ || !footings_.cells.empty();
}

// Two regions never touch, so every step between nodes has a single cell at one end or both.
void PlayGraph::add_steps(int level) {
  const Level& own = levels_[level];
  for (int node = own.first_cell; node < own.first_region; ++node) {
    const PlayNode& here = nodes_[node];
    int last_out = -1;
    int last_in = -1;
    for (int direction = 0; direction < own.topology.moves; ++direction) {
      Point cell = here.at.cell;
      if (!own.topology.step(cell, direction, own.plain.size())) continue;
      const int other = node_at({level, cell});
      if (other < 0 || other == node) continue;
      const PlayNode& there = nodes_[other];
      const bool may_leave = !here.is_ledge() || here.tile->way == direction;
      const bool may_arrive = !there.is_ledge() || there.tile->way == direction;
      if (may_leave && may_arrive && other != last_out) edges_.push_back({node, last_out = other});
      const bool may_return = !here.is_ledge() || opposite(here.tile->way) == direction;
      if (other >= own.first_region && may_return && other != last_in) {
        edges_.push_back({last_in = other, node});
      }
      if (direction < 4 && here.lock >= 0 && here.tile == there.tile) doors_.join(node, other);
    }
  }
}

void PlayGraph::open_locks_that_lack_keys() {
  numbers_.assign(keys_.size(), 0);
  for (int node = 0; node < size(); ++node) {
    const PlayNode& own = nodes_[node];
    if (own.key >= 0) ++numbers_[own.key];
    if (own.lock < 0 || doors_.find(node) != node) continue;
    std::int64_t& shortage = locks_[own.lock].shortage;
    shortage = own.tile->rule == Rule::takes ? shortage + 1 : 1;
  }
  for (int lock = 0; lock < std::ssize(locks_); ++lock) {
    for (const int key : keys_for(lock)) locks_[lock].shortage -= numbers_[key];
  }
  for (PlayNode& node : nodes_) {
    if (node.lock >= 0 && locks_[node.lock].shortage > 0) node.lock = -1;
  }
}

void PlayGraph::number_marks() {
  mark_count_ = 0;
  for (int node = 0; node < size(); ++node) {
    PlayNode& own = nodes_[node];
    if (own.key >= 0 && keys_[own.key].is_spent) own.pickup = mark_count_++;
    if (own.lock < 0 || own.tile->rule != Rule::takes) continue;
    const int first = doors_.find(node);
    own.door = first == node ? mark_count_++ : nodes_[first].door;
  }
}

void PlayGraph::find_twins() {
  numbers_.assign(size(), -1);  // for each region, the latest loose key in it
  for (int node = 0; node < size(); ++node) {
    PlayNode& own = nodes_[node];
    if (own.pickup < 0 || own.lock >= 0 || own.is_goal || after(node).size() != 1) continue;
    const int region = after(node).front();
    if (!std::ranges::equal(after(node), before(node)) || nodes_[region].tile != nullptr) continue;
    if (nodes_[region].is_hub || nodes_[region].is_goal) continue;
    const int latest = std::exchange(numbers_[region], node);
    if (latest >= 0 && nodes_[latest].key == own.key) own.twin = latest;
  }
}

// The walker never begins in a lock or on a ledge, such as the outline of a room may hold.
void PlayGraph::find_starts(int level) {
  starts_.clear();
  numbers_.assign(size(), 0);
  for (std::size_t index = 0; index < footings_.group_count(); ++index) {
    bool has_footing = false;
    for (const Point cell : footings_.group(index)) {
      const int node = node_at({level, cell});
      if (nodes_[node].lock >= 0 || nodes_[node].is_ledge()) continue;
      has_footing = true;
      if (std::exchange(numbers_[node], 1) == 0) starts_.push_back({node, {level, cell}});
    }
    if (!has_footing) {
      starts_.clear();
      return;
    }
  }
}

int PlayGraph::node_at(Position at) const {
  const Level& own = levels_[at.level];
  if (!own.ground.open().has(at.cell)) return -1;
  if (own.plain.test(at.cell)) return own.first_region + own.regions.region_at(at.cell);
  const auto found = std::partition_point(
      nodes_.begin() + own.first_cell, nodes_.begin() + own.first_region,
      [&](const PlayNode& node) { return reads_before(node.at.cell, at.cell); });
  return static_cast<int>(found - nodes_.begin());
}

void PlayGraph::select(int level, std::span<const std::uint8_t> marked, BitGrid& cells) const {
  const Level& own = levels_[level];
  cells.reset(own.plain.size());
  for (int node = own.first_cell; node < own.first_region; ++node) {
    if (marked[node] != 0) cells.set(nodes_[node].at.cell);
  }
  for (const Run& run : own.regions.runs()) {
    if (marked[own.first_region + run.region] != 0) cells.fill(run.box());
  }
}

bool PlayGraph::step(Position& at, int direction) const {
  const Level& own = levels_[at.level];
  const auto allows = [&](int node) {
    return node >= 0 && (!nodes_[node].is_ledge() || nodes_[node].tile->way == direction);
  };
  Position next = at;
  if (direction >= own.topology.moves || !allows(node_at(at)) ||
      !own.topology.step(next.cell, direction, own.plain.size()) || !allows(node_at(next))) {
    return false;
  }
  at = next;
  return true;
}

}  // namespace mapgen
