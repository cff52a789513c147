#include "quest/play_graph.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace mapgen {

void PlayGraph::build(Stack stack, const Quest& quest, const PlayOptions& play,
                      const GraphOptions& options) {
  moves_.reset(stack, play.without, play.blocked, play.blocked_level);
  if (levels_.size() < stack.size()) levels_.resize(stack.size());
  nodes_.clear();
  edges_.clear();
  has_goal_ = false;
  table_.build(stack);
  is_past_limits_ = table_.has_unclear_price();
  for (int level = 0; level < moves_.height(); ++level) {
    const bool is_last = level + 1 == moves_.height();
    footings_.clear();
    if (play.to ? level == play.to->level : is_last && !options.ignores_goal) {
      find_end(level, quest.to, play.to);
    }
    add_nodes(level, is_last ? options.own_nodes : nullptr);
  }
  add_journeys();
  is_two_way_ = std::ranges::none_of(nodes_, &PlayNode::is_ledge) &&
                std::ranges::all_of(edges_, [&](Edge edge) {
                  return std::ranges::binary_search(edges_, Edge{edge.to, edge.from});
                });
  doors_.reset(size());
  for (int level = 0; level < moves_.height(); ++level) add_steps(level);
  forwards_.assign(size(), edges_);
  backwards_.assign(size(), edges_, true);
  count_keys();
  if (options.opens_keyless_locks) open_keyless_locks();
  number_bits();
  find_what_shuts_locks();
  find_copies();
  const int first = play.from.value_or(Position{}).level;
  find_end(first, quest.from, play.from);
  find_starts(first);
}

void PlayGraph::find_end(int level, const Reference& end, std::optional<Position> instead) {
  if (!instead) {
    moves_[level].find_footings(end, footings_);
    return;
  }
  footings_.clear();
  if (moves_[level].open().has(instead->cell)) footings_.cells.push_back(instead->cell);
  footings_.end_group();
}

void PlayGraph::add_nodes(int level, const BitGrid* own_nodes) {
  Level& own = levels_[level];
  MapView& view = *moves_.stack()[level];
  const BitGrid& open = moves_[level].open();
  own.plain = open;
  tiles_in_play_.clear();
  const std::span<const Tile> legend = view.legend();
  for (int index = 0; index < std::ssize(legend); ++index) {
    const Tile& tile = legend[index];
    PlayNode node{.tile = &tile, .ledge = tile.rule == Rule::way ? &tile : nullptr};
    (tile.rule == Rule::toggles ? node.toggle : node.key) = table_.key_of(tile);
    if (tile.is_lock()) node.lock = table_.lock_of(tile);
    if (node.key < 0 && node.toggle < 0 && node.lock < 0 && !node.is_ledge()) continue;
    tiles_in_play_.emplace_back(index, node);
    own.plain.remove(view.in_play(index));
  }
  for (const Point cell : footings_.cells) own.plain.clear(cell);
  if (own_nodes != nullptr) own.plain.remove(*own_nodes);

  own.first_cell = size();
  own.singles.assign(open, own.plain);
  own.singles.cells().for_each([&](Point cell) { nodes_.push_back({{level, cell}}); });
  for (const auto& added : tiles_in_play_) {
    view.in_play(added.first).for_each([&](Point cell) {
      if (open.test(cell)) add_tile(nodes_[node_at({level, cell})], added.second);
    });
  }

  own.first_region = size();
  own.regions.label(own.plain, view.topology());
  for (const Run& run : own.regions.runs()) {
    if (own.first_region + run.region == size()) nodes_.push_back({{level, {run.left, run.y}}});
  }
  for (const Point cell : footings_.cells) nodes_[node_at({level, cell})].is_goal = true;
  has_goal_ = has_goal_ || !footings_.cells.empty();
}

void PlayGraph::add_tile(PlayNode& node, const PlayNode& added) {
  if (node.tile == nullptr || added.lock >= 0 || (added.is_ledge() && node.lock < 0))
    node.tile = added.tile;
  if (added.is_ledge()) node.ledge = added.ledge;
  for (const auto kind : {&PlayNode::lock, &PlayNode::key, &PlayNode::toggle}) {
    is_past_limits_ = is_past_limits_ || (node.*kind >= 0 && added.*kind >= 0);
    node.*kind = std::max(node.*kind, added.*kind);
  }
}

void PlayGraph::add_journeys() {
  for (const Journey& stairs : moves_.stairs()) {
    edges_.push_back({node_at(stairs.from), node_at(stairs.to)});
  }
  for (int level = 0; level < moves_.height(); ++level) {
    const Portals& portals = moves_[level].portals();
    for (int portal = 0; portal < portals.size(); ++portal) {
      const int hub = size();
      nodes_.push_back({.is_hub = true});
      for (const Portals::End& entrance : portals.entrances(portal)) {
        edges_.push_back({node_at({level, entrance.cell}), hub});
      }
      for (const Portals::End& exit : portals.exits(portal)) {
        edges_.push_back({hub, node_at({level, exit.cell})});
      }
    }
  }
  std::ranges::sort(edges_);
  edges_.erase(std::unique(edges_.begin(), edges_.end()), edges_.end());
}

// Two regions never touch, so every step between nodes has a single cell at one end or both.
void PlayGraph::add_steps(int level) {
  const Level& own = levels_[level];
  const TopDownMoves& moves = moves_[level];
  for (int node = own.first_cell; node < own.first_region; ++node) {
    const PlayNode& here = nodes_[node];
    int last_out = -1;
    int last_in = -1;
    for (int direction = 0; direction < moves.topology().moves; ++direction) {
      Point cell = here.at.cell;
      if (!moves.topology().step(cell, direction, own.plain.size())) continue;
      const int other = node_at({level, cell});
      if (other < 0 || other == node) continue;
      if (other != last_out && moves.allows(here.at.cell, direction) &&
          moves.allows(cell, direction)) {
        edges_.push_back({node, last_out = other});
      }
      // A region holds no ledge, so only this cell can bar the step back.
      if (other >= own.first_region && other != last_in &&
          moves.allows(here.at.cell, direction ^ 2)) {
        edges_.push_back({last_in = other, node});
      }
      if (direction < 4 && here.lock >= 0 && here.tile == nodes_[other].tile) {
        doors_.join(node, other);
      }
    }
  }
}

// Makes `supplies_` the most of each kind of key that a walker could hold.
void PlayGraph::count_keys() {
  supplies_.assign(keys().size(), 0);
  for (const PlayNode& node : nodes_) {
    if (node.toggle >= 0) supplies_[node.toggle] = 1;
    if (node.key >= 0) supplies_[node.key] += keys()[node.key].tile->worth;
  }
  const std::int64_t total = std::accumulate(supplies_.begin(), supplies_.end(), std::int64_t{0});
  is_past_limits_ = is_past_limits_ || total > std::numeric_limits<int>::max();
}

void PlayGraph::open_keyless_locks() {
  shortages_.assign(table_.requirement_count(), 0);
  for (int node = 0; node < size(); ++node) {
    const PlayNode& own = nodes_[node];
    if (own.lock < 0 || doors_.find(node) != node) continue;
    for (const Requirement& requirement : table_.requirements(own.lock)) {
      const Condition& condition = *requirement.condition;
      std::int64_t& shortage = shortages_[requirement.number];
      if (shortage == 0 || own.tile->rule == Rule::takes) shortage += condition.count;
      std::int64_t supply = 0;
      for (const int key : table_.keys_for(requirement)) supply += supplies_[key];
      if (!condition.is_negated && shortage > supply) table_.waive(requirement.number);
    }
  }
  for (PlayNode& node : nodes_) {
    if (node.lock < 0) continue;
    if (std::ranges::all_of(table_.requirements(node.lock), &Requirement::is_waived))
      node.lock = -1;
  }
}

void PlayGraph::find_what_shuts_locks() {
  switches_.clear();
  can_shut_locks_ = std::ranges::any_of(keys(), [](const KeyKind& key) {
    return key.is_harmful ? !key.is_switch() : key.is_spent && key.most_needed > 0;
  });
  for (int node = 0; node < size(); ++node) {
    if (nodes_[node].toggle < 0) continue;
    switches_.push_back(node);
    // It could shut its own cell, and then not be flipped back.
    if (nodes_[node].lock >= 0) can_shut_locks_ = true;
  }
  has_events_ = has_switches() || std::ranges::any_of(keys(), &KeyKind::is_harmful);
}

void PlayGraph::number_bits() {
  bit_count_ = 0;
  for (int node = 0; node < size(); ++node) {
    PlayNode& own = nodes_[node];
    if (own.key >= 0 && keys()[own.key].is_counted()) own.taken_bit = bit_count_++;
    if (own.lock < 0 || own.tile->rule != Rule::takes) continue;
    const int first = doors_.find(node);
    own.opened_bit = first == node ? bit_count_++ : nodes_[first].opened_bit;
  }
}

void PlayGraph::find_copies() {
  numbers_.assign(size(), -1);  // for each region, the latest key that touches nothing else
  for (int node = 0; node < size(); ++node) {
    PlayNode& own = nodes_[node];
    if (own.taken_bit < 0 || own.lock >= 0 || own.toggle >= 0 || own.is_goal ||
        after(node).size() != 1)
      continue;
    const int region = after(node).front();
    if (!std::ranges::equal(after(node), before(node)) || nodes_[region].tile != nullptr) continue;
    if (nodes_[region].is_hub || nodes_[region].is_goal) continue;
    const int latest = std::exchange(numbers_[region], node);
    if (latest >= 0 && nodes_[latest].key == own.key) own.earlier_copy = latest;
  }
}

// The walker never begins in a lock or on a ledge, such as the outline of a room may hold.
void PlayGraph::find_starts(int level) {
  starts_.clear();
  has_every_start_ = true;
  numbers_.assign(size(), 0);
  for (std::size_t index = 0; index < footings_.group_count(); ++index) {
    bool has_footing = false;
    for (const Point cell : footings_.group(index)) {
      const int node = node_at({level, cell});
      if (nodes_[node].lock >= 0 || nodes_[node].is_ledge()) continue;
      has_footing = true;
      if (std::exchange(numbers_[node], 1) == 0) starts_.push_back({node, {level, cell}});
    }
    has_every_start_ = has_every_start_ && has_footing;
  }
}

bool PlayGraph::is_plain() const {
  return moves_.height() == 1 && moves_[0].portals().empty() &&
         std::ranges::none_of(nodes_, [](const PlayNode& node) { return node.tile != nullptr; });
}

int PlayGraph::node_at(Position at) const {
  const Level& own = levels_[at.level];
  if (!moves_[at.level].open().has(at.cell)) return -1;
  if (own.plain.test(at.cell)) return own.first_region + own.regions.region_at(at.cell);
  return own.first_cell + own.singles.rank_of(at.cell);
}

std::vector<Point> PlayGraph::goal_cells() const {
  std::vector<Point> cells;
  for (const PlayNode& node : nodes_) {
    if (node.is_goal) cells.push_back(node.at.cell);
  }
  return cells;
}

int PlayGraph::cell_count(int node) const {
  const Level& own = levels_[nodes_[node].at.level];
  return node < own.first_region ? 1 : own.regions.sizes()[node - own.first_region];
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

}  // namespace mapgen
