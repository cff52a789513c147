#include "measures/quest/setback.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace mapgen {
namespace {

using Move = PlaySearch::Move;

// Of stops, and of each one's keys. A map may hold a million.
constexpr std::size_t most_listed = 8;

std::vector<Setback::Key> keys_that_fit(const PlayGraph& graph, const PlayNode& lock,
                                        std::span<const std::uint8_t> reached,
                                        const Inventory& inventory) {
  std::vector<Setback::Key> keys;
  for (int node = 0; node < graph.size(); ++node) {
    const PlayNode& own = graph[node];
    if (std::ranges::count(graph.keys_for(lock.lock), own.key) == 0) continue;
    keys.push_back({own.tile->name, own.at, reached[node] != 0 || !inventory.would_gain(own)});
  }
  std::ranges::sort(keys, {}, [](const Setback::Key& key) {
    return std::tuple(key.is_reached, key.at.level, key.at.cell.y, key.at.cell.x);
  });
  keys.resize(std::min(keys.size(), most_listed));
  return keys;
}

// Fills in all that a walker in that node can still come to. If the search passes its limits, that
// is only a part, and no lock is blamed.
void survey(const PlayGraph& graph, int node, const Inventory& inventory, Setback& setback) {
  Allowance allowance;
  allowance.reset(graph);
  PlaySearch search;
  search.reset(graph, Gathering::all, allowance);
  std::vector<std::uint8_t> reached(graph.size());
  reached[node] = 1;
  if (!graph[node].is_goal) search.begin_at(node, inventory);
  while (search.next()) {
    for (const int inside : search.area()) reached[inside] = 1;
    for (const int goal : search.goals()) reached[goal] = 1;
  }
  for (int level = 0; level < std::ssize(graph.stack()); ++level) {
    graph.select(level, reached, setback.reach.emplace_back());
  }
  if (allowance.is_spent()) return;

  const auto is_reached = [&](int other) { return reached[other] != 0 && !graph[other].is_goal; };
  // Cells of one tile that follow each other are one door or ledge, or as good as one.
  const auto add_stops = [&](auto stops_walker) {
    for (int other = 0, last = -1; other < graph.size(); ++other) {
      const PlayNode& own = graph[other];
      if (setback.stops.size() == most_listed) return;
      if (reached[other] != 0 || !stops_walker(own, other)) continue;
      const Point apart = own.at.cell - graph[std::max(last, 0)].at.cell;
      const bool continues =
          last >= 0 && graph[last].tile == own.tile && std::abs(apart.x) <= 1 && apart.y <= 1;
      last = other;
      if (continues) continue;
      setback.stops.push_back({own.tile, own.at});
      if (own.lock >= 0) setback.stops.back().keys = keys_that_fit(graph, own, reached, inventory);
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
std::optional<PlayEvent> find_journey(PlayGraph& graph, const Move& move) {
  const int level = graph[move.from].at.level;
  MapView& view = *graph.stack()[level];
  std::vector<Position> sources;
  std::vector<Position> destinations;
  for (int index = 0; index < std::ssize(view.legend()); ++index) {
    const Tile& tile = view.legend()[index];
    if (tile.rule == Rule::none || tile.rule == Rule::way || tile.is_lock()) continue;
    sources.clear();
    view.showing(index).for_each([&](Point cell) {
      if (graph.node_at({level, cell}) == move.from) sources.push_back({level, cell});
    });
    for (const Position source : sources) {
      destinations.clear();
      graph.add_destinations(source, tile, destinations);
      for (const Position to : destinations) {
        if (graph.node_at(to) != move.to) continue;
        return PlayEvent{PlayEvent::Action::travels, tile.name, source, to};
      }
      if (tile.rule == Rule::leads_to) break;  // the others lead to the same cells
    }
  }
  return std::nullopt;
}

// Tells the moves up to the search's latest state, and surveys what is left after them.
Setback tell(PlayGraph& graph, PlaySearch& search) {
  Setback setback;
  Inventory inventory;
  inventory.reset(graph);
  const auto enter = [&](const PlayNode& node, int spent) {
    if (spent >= 0) setback.events.push_back({PlayEvent::Action::opens, node.tile->name, node.at});
    if (inventory.would_gain(node)) {
      setback.events.push_back({PlayEvent::Action::takes, node.tile->name, node.at});
    }
    inventory.enter(node, spent);
  };
  const std::vector<Move> moves = search.moves_to(search.state());
  setback.start = std::ranges::find(graph.starts(), moves.front().to, &PlayGraph::Start::node)->at;
  for (const Move& move : moves) {
    const PlayNode& node = graph[move.to];
    if (node.is_ledge()) {
      setback.events.push_back({PlayEvent::Action::drops, node.tile->name, node.at});
    } else if (const auto journey = move.from < 0 ? std::nullopt : find_journey(graph, move)) {
      setback.events.push_back(*journey);
    }
    enter(node, move.spent);
    std::vector<int> gathered;
    search.retrace(move, gathered);
    for (const int key : gathered) enter(graph[key], -1);
  }
  survey(graph, moves.back().to, inventory, setback);
  return setback;
}

}  // namespace

std::optional<Setback> find_limit_of_reach(Prover& prover) {
  const PlayGraph::Start* const start = prover.failed_start();
  if (start == nullptr) return std::nullopt;
  Setback setback{start->at};
  Inventory nothing;
  nothing.reset(prover.graph());
  survey(prover.graph(), start->node, nothing, setback);
  return setback;
}

std::optional<Setback> find_losing_play(Prover& prover) {
  PlayGraph& graph = prover.graph();
  if (graph.starts().empty()) return std::nullopt;
  Allowance allowance;
  allowance.reset(graph);
  PlaySearch plays;
  PlaySearch futures;
  plays.reset(graph, Gathering::none, allowance, PlaySearch::Order::fewest_events_first);
  for (const PlayGraph::Start& start : graph.starts()) {
    if (!graph[start.node].is_goal) plays.begin_at(start.node);
  }
  while (plays.next()) {
    futures.reset(graph, Gathering::all, allowance);
    futures.begin_at(plays.area().front(), plays.inventory());
    bool wins = plays.can_win_now();
    while (!wins && futures.next()) wins = futures.can_win_now();
    if (!wins && !allowance.is_spent()) return tell(graph, plays);
  }
  // The prover's own dead end is a true one, though it may be reached the long way round.
  if (prover.never_stuck() != 0) return std::nullopt;
  Setback setback = tell(graph, prover.search());
  setback.is_shortest = false;
  return setback;
}

}  // namespace mapgen
