#include "quest/winning_walk.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "walk/trails.hpp"

namespace mapgen {
namespace {

// A breadth-first search over cells, with a layer of them for each inventory that it meets.
class CellSearch {
 public:
  // What ends a walk: a node and the key to spend on it, or else any goal.
  struct Target {
    int node = -1;
    int spent = -1;
  };

  explicit CellSearch(const PlayGraph& graph) : graph_(graph), moves_(graph.moves()) {
    for (int level = 0; level < moves_.height(); ++level) {
      first_cells_.push_back(layer_size_);
      layer_size_ += moves_[level].open().size().area();
    }
  }

  // With no `most_cells`, it opens no lock on the way, flips no switch, keeps clear of the keys
  // that do harm, and counts on no other that it passes.
  std::optional<std::vector<WalkStep>> run(Position from, const Inventory& inventory, Target target,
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
      if (is_target(graph_.node_at(visits_[visit].step.to))) return walk_to(visit);
      if (!expand(visit)) break;
    }
    return std::nullopt;
  }

 private:
  struct Visit {
    WalkStep step;
    int layer = 0;
    int previous = -1;
  };

  // What a step leaves from.
  struct Source {
    int visit = 0;
    int layer = 0;
    bool is_flipped = false;
  };

  std::int64_t number_of(Position at) const {
    return first_cells_[at.level] + at.cell.y * moves_[at.level].open().width() + at.cell.x;
  }
  bool is_target(int node) const {
    return target_.node < 0 ? graph_[node].is_goal : node == target_.node;
  }

  // These give false once there are too many layers.
  // A flip takes no step, so it counts as part of the step that leaves the switch.
  bool expand(int visit) {
    const int layer = visits_[visit].layer;
    const PlayNode& node = graph_[graph_.node_at(visits_[visit].step.to)];
    if (!offer_steps({visit, layer})) return false;
    if (node.toggle < 0 || !most_cells_) return true;
    inventory_.assign(layers_.row(layer));
    inventory_.flip(node);
    const int flipped = add_layer();
    return flipped >= 0 && offer_steps({visit, flipped, true});
  }

  bool offer_steps(const Source& from) {
    const Position at = visits_[from.visit].step.to;
    for (int direction = 0; direction < std::ssize(steps); ++direction) {
      Position next = at;
      if (moves_[at.level].step(next.cell, direction) && !offer(from, {next})) return false;
    }
    // A portal's entrances all lead to the same cells, so only the first to be reached matters.
    bool has_new_way = !moves_.stairs_from(at).empty();
    for (const Portals::End& entrance : moves_[at.level].portals().entrances_at(at.cell)) {
      has_new_way |= used_portals_.insert({from.layer, at.level, entrance.portal}).second;
    }
    return !has_new_way || std::ranges::all_of(moves_.journeys_from(at), [&](const Journey& way) {
      return offer(from, {way.to, -1, way.tile});
    });
  }

  bool offer(const Source& from, WalkStep step) {
    const int node = graph_.node_at(step.to);
    const PlayNode& own = graph_[node];
    step.flips_first = from.is_flipped;
    inventory_.assign(layers_.row(from.layer));
    const bool is_open = inventory_.is_open(own);
    const bool does_harm = inventory_.would_gain(own) && graph_.keys()[own.key].is_harmful;
    if (!is_target(node) && (own.is_goal || (!most_cells_ && (!is_open || does_harm)))) return true;
    if (is_open) return add(from, step, own);
    payments_.clear();
    inventory_.for_each_payment(own, [&](int key) {
      if (target_.spent < 0 || key == target_.spent) payments_.push_back(key);
    });
    return std::ranges::all_of(payments_, [&](int key) {
      inventory_.assign(layers_.row(from.layer));
      step.spent = key;
      return add(from, step, own);
    });
  }

  bool add(const Source& from, const WalkStep& step, const PlayNode& node) {
    int layer = from.layer;
    if (most_cells_ && (step.spent >= 0 || inventory_.would_gain(node))) {
      inventory_.enter(node, step.spent);
      layer = add_layer();
      if (layer < 0) return false;
    }
    const std::int64_t number = layer * layer_size_ + number_of(step.to);
    if (!is_seen_[number]) visits_.push_back({step, layer, from.visit});
    is_seen_[number] = true;
    return true;
  }

  // The layer of `inventory_`, or -1 if there are too many.
  int add_layer() {
    const int layer = layers_.add(0, inventory_.words()).first;
    if (layers_.size() * layer_size_ > *most_cells_) return -1;
    is_seen_.resize(layers_.size() * layer_size_);
    return layer;
  }

  std::vector<WalkStep> walk_to(int visit) const {
    std::vector<WalkStep> walk;
    for (; visit > 0; visit = visits_[visit].previous) walk.push_back(visits_[visit].step);
    std::ranges::reverse(walk);
    return walk;
  }

  const PlayGraph& graph_;
  const StackMoves& moves_;
  std::vector<std::int64_t> first_cells_;
  std::int64_t layer_size_ = 0;

  Target target_;
  std::optional<std::int64_t> most_cells_;
  Inventory inventory_;
  StateTable layers_;
  std::vector<bool> is_seen_;
  std::set<std::array<int, 3>> used_portals_;  // a layer, a level and a portal
  std::vector<int> payments_;
  std::vector<Visit> visits_;
};

// Walks from each thing that the prover's win does to the next.
std::vector<WalkStep> follow_the_prover(Game& game, CellSearch& cells) {
  PlaySearch& search = game.prover().search();
  std::vector<WalkStep> walk;
  Inventory inventory = game.inventory();
  bool must_flip = false;
  const auto go_to = [&](CellSearch::Target target) {
    const Position from = walk.empty() ? game.position() : walk.back().to;
    const auto leg = cells.run(from, inventory, target, std::nullopt);
    for (const WalkStep& step : leg.value_or(std::vector<WalkStep>{})) {
      inventory.enter(game.node_at(step.to), step.spent);
      walk.push_back(step);
      walk.back().flips_first = std::exchange(must_flip, false);
    }
  };
  for (const PlaySearch::Move& move : search.moves_to(search.state())) {
    go_to({move.to, move.spent});
    if (move.is_flip()) {
      inventory.flip(game.graph()[move.to]);
      must_flip = !must_flip;
    }
    std::vector<int> gathered;
    search.retrace(move, gathered);
    for (const int key : gathered) {
      if (inventory.would_gain(game.graph()[key])) go_to({key});
    }
  }
  go_to({});
  return walk;
}

}  // namespace

Solution find_winning_walk(Game& game, std::int64_t most_cells) {
  // A map with no rules needs no layers, so its distances serve, which take far less memory.
  if (PlayGraph& graph = game.prover().graph(); graph.is_plain())
    return Solution::of(walk_shortest(graph.moves()[0], game.position().cell, graph.goal_cells()));
  Solution solution{game.can_still_win(), game.position()};
  if (!holds(solution.is_found)) return solution;
  CellSearch cells(game.graph());
  auto shortest = cells.run(game.position(), game.inventory(), {}, most_cells);
  solution.is_shortest = shortest.has_value();
  solution.steps = shortest ? std::move(*shortest) : follow_the_prover(game, cells);
  return solution;
}

}  // namespace mapgen
