#include "quest/losses.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>

namespace mapgen {
namespace {

using Move = PlaySearch::Move;

// Of stops, and of each one's keys. A map may hold a million.
constexpr std::size_t most_listed = 8;

// Of a lock that cannot be entered. All may seem met only where a price is unclear.
const Requirement& unmet_requirement(const PlayGraph& graph, const PlayNode& lock,
                                     const Inventory& inventory) {
  const Requirement* const unmet = inventory.first_unmet(lock);
  return unmet != nullptr ? *unmet : graph.table().requirements(lock.lock).front();
}

std::vector<QuestFailure::Key> keys_that_fit(const PlayGraph& graph, const Requirement& requirement,
                                             std::span<const std::uint8_t> reached,
                                             const Inventory& inventory) {
  const std::span<const int> fitting = graph.table().keys_for(requirement);
  std::vector<QuestFailure::Key> keys;
  for (int node = 0; node < graph.size(); ++node) {
    const PlayNode& own = graph[node];
    const int key = std::ranges::count(fitting, own.toggle) > 0 ? own.toggle : own.key;
    if (std::ranges::count(fitting, key) == 0) continue;
    const bool is_taken = key == own.key && !inventory.would_gain(own);
    keys.push_back({graph.keys()[key].name(), own.at, {}, reached[node] != 0 || is_taken});
  }
  std::ranges::sort(keys, {}, [](const QuestFailure::Key& key) {
    return std::tuple(key.is_reached, key.at.level, key.at.cell.y, key.at.cell.x);
  });
  keys.resize(std::min(keys.size(), most_listed));
  return keys;
}

// All that the account may name stays in sight, and so do things.
void select_plain_ground(const PlayGraph& graph, std::vector<std::uint8_t> reached, Loss& loss) {
  for (int node = 0; node < graph.size(); ++node) {
    if (graph[node].tile != nullptr || graph[node].is_goal) reached[node] = 0;
  }
  for (int level = 0; level < graph.moves().height(); ++level) {
    BitGrid& cells = loss.reach.emplace_back();
    graph.select(level, reached, cells);
    MapView& view = *graph.moves().stack()[level];
    for (int tile = 0; tile < std::ssize(view.legend()); ++tile) {
      if (view.legend()[tile].is_thing) cells.remove(view.showing(tile));
    }
  }
  loss.reach[loss.failure.start.level].clear(loss.failure.start.cell);
}

// Finds all that a walker can still come to, and what stops it there.
class Survey {
 public:
  explicit Survey(const PlayGraph& graph)
      : graph_(graph), inventory_(graph), reached_(graph.size()) {
    budget_.reset(graph);
    search_.reset(graph, Gathering::all, budget_);
  }

  void run_from(int node, const Inventory& inventory, Loss& loss) {
    inventory_ = inventory;
    reached_[node] = 1;
    if (!graph_[node].is_goal) search_.begin_at(node, inventory);
    if (!run(loss)) return;
    add_stops(loss, [&](int ledge) {
      return std::ranges::any_of(graph_.after(ledge), [&](int other) {
        return reached_[other] != 0 && !graph_[other].is_goal;
      });
    });
  }

  void run_from_every_start(Loss& loss) {
    search_.ignore_goal();
    search_.begin_at_every_start();
    if (!run(loss)) return;
    find_pocket(loss.failure);
    add_stops(loss, [&](int ledge) { return touches(ledge, true) && touches(ledge, false); });
  }

 private:
  // False if the search passed its limits. Then the reach is only a part, and no lock is to blame.
  bool run(Loss& loss) {
    while (search_.next()) {
      for (const int inside : search_.new_area()) reached_[inside] = 1;
      for (const int goal : search_.goals()) reached_[goal] = 1;
      for (const Edge exit : search_.exits()) {
        if (!search_.inventory().can_enter(graph_[exit.to])) note_shut(exit.to);
      }
    }
    select_plain_ground(graph_, reached_, loss);
    return !budget_.is_spent();
  }

  // Of all times that a lock turns the walker away, the one at which it came nearest to entering.
  void note_shut(int node) {
    const Inventory& inventory = search_.inventory();
    const auto progress = [&](const Inventory& one) {
      const Requirement& unmet = unmet_requirement(graph_, graph_[node], one);
      return std::pair(unmet.number, one.held(unmet));
    };
    Inventory& nearest = shut_.try_emplace(node, inventory).first->second;
    if (progress(inventory) > progress(nearest)) nearest = inventory;
  }

  // Whether a cell beside a node's is reached; or else whether one is missed.
  bool touches(int node, bool is_reached) const {
    const TopDownMoves& moves = graph_.moves()[graph_[node].at.level];
    for (int direction = 0; direction < moves.topology().moves; ++direction) {
      Position next = graph_[node].at;
      if (!moves.topology().step(next.cell, direction, moves.open().size())) continue;
      const int other = graph_.node_at(next);
      if (other >= 0 && graph_[other].must_be_explored() && (reached_[other] != 0) == is_reached) {
        return true;
      }
    }
    return false;
  }

  void find_pocket(QuestFailure& failure) const {
    int most = 0;
    for (int node = 0; node < graph_.size(); ++node) {
      if (reached_[node] != 0 || !graph_[node].must_be_explored()) continue;
      const int cells = graph_.cell_count(node);
      failure.unexplored += cells;
      if (cells > most) failure.subject = graph_[node].at;
      most = std::max(most, cells);
    }
  }

  QuestFailure::Stop lock_stop(int node) const {
    const Inventory& held = shut_.at(node);
    QuestFailure::Stop stop = stop_at(graph_, graph_[node], held);
    stop.keys =
        keys_that_fit(graph_, unmet_requirement(graph_, graph_[node], held), reached_, inventory_);
    // A key that does harm is no loss if it is out of reach.
    if (stop.cause == QuestFailure::Stop::Cause::holds) {
      std::erase_if(stop.keys, [](const QuestFailure::Key& key) { return !key.is_reached; });
    }
    return stop;
  }

  // Locks come first, and then each ledge for which bars_way(node) holds.
  template <typename BarsWay>
  void add_stops(Loss& loss, BarsWay bars_way) const {
    std::vector<QuestFailure::Stop>& stops = loss.failure.stops;
    for (const bool of_locks : {true, false}) {
      for (int node = 0, last = -1; node < graph_.size() && stops.size() < most_listed; ++node) {
        const PlayNode& own = graph_[node];
        const bool is_stop = of_locks ? shut_.contains(node) : own.is_ledge() && bars_way(node);
        if (reached_[node] != 0 || !is_stop) continue;
        // Cells of one tile that follow each other are one door or ledge, or as good as one.
        const Point apart = own.at.cell - graph_[std::max(last, 0)].at.cell;
        const bool continues =
            last >= 0 && graph_[last].tile == own.tile && std::abs(apart.x) <= 1 && apart.y <= 1;
        last = node;
        if (continues) continue;
        stops.push_back(of_locks ? lock_stop(node) : QuestFailure::Stop{own.ledge->name, own.at});
      }
    }
  }

  const PlayGraph& graph_;
  SearchBudget budget_;
  PlaySearch search_;
  Inventory inventory_;  // at the beginning
  std::vector<std::uint8_t> reached_;
  std::map<int, Inventory> shut_;  // for each lock that turned the walker away, what it held
};

// The portal or stairs that a move between two nodes goes by, if any does.
std::optional<Journey> find_journey(const PlayGraph& graph, const Move& move) {
  const StackMoves& moves = graph.moves();
  const auto makes_move = [&](const Journey& journey) {
    return graph.node_at(journey.from) == move.from && graph.node_at(journey.to) == move.to;
  };
  const auto stairs = std::ranges::find_if(moves.stairs(), makes_move);
  if (stairs != moves.stairs().end()) return *stairs;
  const int level = graph[move.from].at.level;
  const Portals& portals = moves[level].portals();
  for (int portal = 0; portal < portals.size(); ++portal) {
    for (const Portals::End& entrance : portals.entrances(portal)) {
      if (graph.node_at({level, entrance.cell}) != move.from) continue;
      for (const Journey& journey : moves.journeys_from({level, entrance.cell})) {
        if (makes_move(journey)) return journey;
      }
      break;  // its other entrances lead to the same cells
    }
  }
  return std::nullopt;
}

}  // namespace

QuestFailure::Stop stop_at(const PlayGraph& graph, const PlayNode& lock,
                           const Inventory& inventory) {
  using Cause = QuestFailure::Stop::Cause;
  const Requirement& unmet = unmet_requirement(graph, lock, inventory);
  const Condition& condition = *unmet.condition;
  const std::span<const int> fitting = graph.table().keys_for(unmet);
  const bool is_switch = !fitting.empty() && std::ranges::all_of(fitting, [&](int key) {
    return graph.keys()[key].is_switch();
  });
  return {.tile = lock.tile->name,
          .at = lock.at,
          .key = condition.key,
          .cause = condition.is_negated ? (is_switch ? Cause::on : Cause::holds)
                                        : (is_switch ? Cause::off : Cause::lacks),
          .wanted = condition.count,
          .held = inventory.held(unmet)};
}

PlayEvent flip_switch(const PlayGraph& graph, const PlayNode& node, Inventory& inventory) {
  inventory.flip(node);
  const bool is_on = inventory.held(node.toggle) > 0;
  return {PlayEvent::Action::flips, graph.keys()[node.toggle].name(), node.at, {}, is_on};
}

void tell_limit_of_reach(const PlayGraph& graph, Position from, const Inventory& inventory,
                         Loss& loss) {
  loss.failure.start = from;
  Survey(graph).run_from(graph.node_at(from), inventory, loss);
}

void tell_unexplored(const PlayGraph& graph, Loss& loss) {
  loss.failure.start = graph.starts().front().at;
  Survey(graph).run_from_every_start(loss);
}

void tell_play(const PlayGraph& graph, PlaySearch& search, int state, Loss& loss) {
  using Action = PlayEvent::Action;
  Inventory inventory(graph);
  const auto tell = [&](const PlayEvent& event) { loss.failure.events.push_back({event}); };
  const auto enter = [&](const PlayNode& node, int spent) {
    if (spent >= 0) tell({Action::opens, node.tile->name, node.at});
    if (inventory.would_gain(node))
      tell({Action::takes, graph.keys()[node.key].tile->name, node.at});
    inventory.enter(node, spent);
  };
  const std::vector<Move> moves = search.moves_to(state);
  loss.failure.start =
      std::ranges::find(graph.starts(), moves.front().to, &PlayGraph::Start::node)->at;
  for (const Move& move : moves) {
    const PlayNode& node = graph[move.to];
    if (move.is_flip()) {
      tell(flip_switch(graph, node, inventory));
    } else if (node.is_ledge()) {
      tell({Action::drops, node.ledge->name, node.at});
    } else if (const auto journey = move.from < 0 ? std::nullopt : find_journey(graph, move)) {
      tell({Action::travels, journey->tile->name, journey->from, journey->to});
    }
    enter(node, move.spent);
    std::vector<int> gathered;
    search.retrace(move, gathered);
    for (const int key : gathered) enter(graph[key], -1);
  }
  Survey(graph).run_from(moves.back().to, inventory, loss);
}

bool tell_shortest_losing_play(const PlayGraph& graph, Loss& loss) {
  SearchBudget budget;
  budget.reset(graph);
  PlaySearch plays;
  PlaySearch futures;
  plays.reset(graph, Gathering::none, budget, PlaySearch::Order::fewest_events_first);
  plays.begin_at_every_start();
  while (plays.next()) {
    futures.reset(graph, Gathering::all, budget);
    futures.begin_at(plays.area().front(), plays.inventory());
    bool wins = plays.can_win_now();
    while (!wins && futures.next()) wins = futures.can_win_now();
    if (wins || budget.is_spent()) continue;
    tell_play(graph, plays, plays.state(), loss);
    return true;
  }
  return false;
}

}  // namespace mapgen
