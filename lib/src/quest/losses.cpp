#include "quest/losses.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace mapgen {
namespace {

using Move = PlaySearch::Move;

// Of stops, and of each one's keys. A map may hold a million.
constexpr std::size_t most_listed = 8;

std::vector<QuestFailure::Key> keys_that_fit(const PlayGraph& graph, const PlayNode& lock,
                                             std::span<const std::uint8_t> reached,
                                             const Inventory& inventory) {
  std::vector<QuestFailure::Key> keys;
  for (int node = 0; node < graph.size(); ++node) {
    const PlayNode& own = graph[node];
    if (std::ranges::count(graph.keys_for(lock.lock), own.key) == 0) continue;
    keys.push_back({graph.keys()[own.key].tile->name,
                    own.at,
                    {},
                    reached[node] != 0 || !inventory.would_gain(own)});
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

// Fills in all that a walker in that node can still come to. If the search passes its limits, that
// is only a part, and no lock is blamed.
void survey(const PlayGraph& graph, int node, const Inventory& inventory, Loss& loss) {
  SearchBudget budget;
  budget.reset(graph);
  PlaySearch search;
  search.reset(graph, Gathering::all, budget);
  std::vector<std::uint8_t> reached(graph.size());
  reached[node] = 1;
  if (!graph[node].is_goal) search.begin_at(node, inventory);
  while (search.next()) {
    for (const int inside : search.area()) reached[inside] = 1;
    for (const int goal : search.goals()) reached[goal] = 1;
  }
  select_plain_ground(graph, reached, loss);
  std::vector<QuestFailure::Stop>& stops = loss.failure.stops;
  if (budget.is_spent()) return;

  const auto is_reached = [&](int other) { return reached[other] != 0 && !graph[other].is_goal; };
  // Cells of one tile that follow each other are one door or ledge, or as good as one.
  const auto add_stops = [&](auto stops_walker) {
    for (int other = 0, last = -1; other < graph.size(); ++other) {
      const PlayNode& own = graph[other];
      if (stops.size() == most_listed) return;
      if (reached[other] != 0 || !stops_walker(own, other)) continue;
      const Point apart = own.at.cell - graph[std::max(last, 0)].at.cell;
      const bool continues =
          last >= 0 && graph[last].tile == own.tile && std::abs(apart.x) <= 1 && apart.y <= 1;
      last = other;
      if (continues) continue;
      stops.push_back({own.tile->name, own.at, {}, own.tile->rule_tile});
      if (own.lock >= 0) stops.back().keys = keys_that_fit(graph, own, reached, inventory);
    }
  };
  add_stops([&](const PlayNode& own, int other) {
    return own.lock >= 0 && std::ranges::any_of(graph.before(other), is_reached);
  });
  add_stops([&](const PlayNode& own, int other) {
    return own.is_ledge() && std::ranges::any_of(graph.after(other), is_reached);
  });
}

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

void tell_limit_of_reach(const PlayGraph& graph, const PlayGraph::Start& start, Loss& loss) {
  loss.failure.start = start.at;
  Inventory nothing;
  nothing.reset(graph);
  survey(graph, start.node, nothing, loss);
}

void tell_play(const PlayGraph& graph, PlaySearch& search, int state, Loss& loss) {
  using Action = PlayEvent::Action;
  Inventory inventory;
  inventory.reset(graph);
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
    if (node.is_ledge()) {
      tell({Action::drops, node.ledge->name, node.at});
    } else if (const auto journey = move.from < 0 ? std::nullopt : find_journey(graph, move)) {
      tell({Action::travels, journey->tile->name, journey->from, journey->to});
    }
    enter(node, move.spent);
    std::vector<int> gathered;
    search.retrace(move, gathered);
    for (const int key : gathered) enter(graph[key], -1);
  }
  survey(graph, moves.back().to, inventory, loss);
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
