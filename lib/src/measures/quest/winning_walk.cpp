#include "measures/quest/winning_walk.hpp"

#include <algorithm>
#include <set>

namespace mapgen {
namespace {

using Stride = Game::Stride;

// A breadth-first search over cells, with a layer of them for each inventory that it meets.
class CellSearch {
 public:
  // What ends a walk: a node and the key to spend on it, or else any goal.
  struct Target {
    int node = -1;
    int spent = -1;
  };

  explicit CellSearch(Game& game) : game_(game), graph_(game.graph()) {
    for (const Map& map : game.levels()) {
      first_cells_.push_back(layer_size_);
      layer_size_ += map.size.area();
    }
  }

  // With no `most_cells`, it opens no lock on the way and counts on no key that it passes.
  std::optional<std::vector<Stride>> run(Position from, const Inventory& inventory, Target target,
                                         std::optional<std::int64_t> most_cells) {
    target_ = target;
    most_cells_ = most_cells;
    inventory_ = inventory;
    layers_.reset(inventory.words().size());
    layers_.add(0, inventory.words());
    is_seen_.assign(layer_size_, false);
    is_seen_[number_of(from)] = true;
    used_portals_.clear();
    visits_.assign(1, {{from}});
    for (int visit = 0; visit < std::ssize(visits_); ++visit) {
      if (is_target(graph_.node_at(visits_[visit].stride.to))) return strides_to(visit);
      if (!expand(visit)) break;
    }
    return std::nullopt;
  }

 private:
  struct Visit {
    Stride stride;
    int layer = 0;
    int previous = -1;
  };

  std::int64_t number_of(Position at) const {
    return first_cells_[at.level] + game_.levels()[at.level].index_of(at.cell);
  }
  bool is_target(int node) const {
    return target_.node < 0 ? graph_[node].is_goal : node == target_.node;
  }

  // These give false once there are too many layers.
  bool expand(int visit) {
    const Position at = visits_[visit].stride.to;
    for (int direction = 0; direction < 8; ++direction) {
      Position next = at;
      if (graph_.step(next, direction) && !offer(visit, {next})) return false;
    }
    // All portals of a tile lead to the same cells, which the first to be reached comes to soonest.
    const Tile& tile = game_.tile_at(at);
    if (tile.rule == Rule::leads_to && !used_portals_.emplace(visits_[visit].layer, &tile).second) {
      return true;
    }
    return std::ranges::all_of(game_.destinations(at),
                               [&](Position to) { return offer(visit, {to, -1, true}); });
  }

  bool offer(int visit, Stride stride) {
    const int node = graph_.node_at(stride.to);
    const PlayNode& own = graph_[node];
    inventory_.assign(layers_.row(visits_[visit].layer));
    if (own.is_goal && !is_target(node)) return true;
    if (inventory_.is_open(own)) return add(visit, stride, own);
    if (!most_cells_ && !is_target(node)) return true;
    for (const int key : graph_.keys_for(own.lock)) {
      inventory_.assign(layers_.row(visits_[visit].layer));
      if (inventory_.held(key) == 0 || (target_.spent >= 0 && key != target_.spent)) continue;
      stride.spent = key;
      if (!add(visit, stride, own)) return false;
    }
    return true;
  }

  bool add(int visit, const Stride& stride, const PlayNode& node) {
    int layer = visits_[visit].layer;
    if (most_cells_ && (stride.spent >= 0 || inventory_.would_gain(node))) {
      inventory_.enter(node, stride.spent);
      layer = layers_.add(0, inventory_.words()).first;
      if (layers_.size() * layer_size_ > *most_cells_) return false;
      is_seen_.resize(layers_.size() * layer_size_);
    }
    const std::int64_t number = layer * layer_size_ + number_of(stride.to);
    if (!is_seen_[number]) visits_.push_back({stride, layer, visit});
    is_seen_[number] = true;
    return true;
  }

  std::vector<Stride> strides_to(int visit) const {
    std::vector<Stride> strides;
    for (; visit > 0; visit = visits_[visit].previous) strides.push_back(visits_[visit].stride);
    std::ranges::reverse(strides);
    return strides;
  }

  Game& game_;
  const PlayGraph& graph_;
  std::vector<std::int64_t> first_cells_;
  std::int64_t layer_size_ = 0;

  Target target_;
  std::optional<std::int64_t> most_cells_;
  Inventory inventory_;
  StateTable layers_;
  std::vector<bool> is_seen_;
  std::set<std::pair<int, const Tile*>> used_portals_;
  std::vector<Visit> visits_;
};

// Walks from each thing that the prover's win does to the next.
std::vector<Stride> follow_the_prover(Game& game, CellSearch& cells) {
  PlaySearch& search = game.prover().search();
  std::vector<Stride> strides;
  Inventory inventory = game.inventory();
  const auto go_to = [&](CellSearch::Target target) {
    const Position from = strides.empty() ? game.position() : strides.back().to;
    const auto leg = cells.run(from, inventory, target, std::nullopt);
    for (const Stride& stride : leg.value_or(std::vector<Stride>{})) {
      inventory.enter(game.node_at(stride.to), stride.spent);
      strides.push_back(stride);
    }
  };
  for (const PlaySearch::Move& move : search.moves_to(search.state())) {
    go_to({move.to, move.spent});
    std::vector<int> gathered;
    search.retrace(move, gathered);
    for (const int key : gathered) {
      if (inventory.would_gain(game.graph()[key])) go_to({key});
    }
  }
  go_to({});
  return strides;
}

}  // namespace

std::optional<WinningWalk> find_winning_walk(Game& game, std::int64_t most_cells) {
  if (!holds(game.can_still_win())) return std::nullopt;
  CellSearch cells(game);
  if (auto strides = cells.run(game.position(), game.inventory(), {}, most_cells)) {
    return WinningWalk{std::move(*strides)};
  }
  return WinningWalk{follow_the_prover(game, cells), false};
}

}  // namespace mapgen
