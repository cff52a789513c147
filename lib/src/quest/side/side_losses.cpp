// The part of SideProof that tells what a walker did, and why it loses. It takes a second look, so
// that an audit pays for it only on the seeds that it shows.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

#include "base/limits.hpp"
#include "quest/side/side_proof.hpp"

namespace mapgen::side {
namespace {

using Problem = QuestFailure::Problem;
using Role = Feature::Role;

// The walker has come to a lock if it can stand within this many cells of it.
constexpr int lock_reach = 2;
constexpr std::size_t most_listed = 8;

// Manhattan distance, in which one level of difference outweighs any distance within a level.
std::int64_t distance_between(Position a, Position b) {
  return std::abs(a.level - b.level) * std::int64_t{1'000'000} + std::abs(a.cell.x - b.cell.x) +
         std::abs(a.cell.y - b.cell.y);
}

template <typename Visit>
void for_each_feature(const World& world, Role role, Visit visit) {
  for (int level = 0; level < std::ssize(world.levels); ++level) {
    for (const Feature& feature : world.levels[level].features) {
      if (feature.role == role) visit(Position{level, feature.cell}, feature.number);
    }
  }
}

std::vector<Position> cells_of(const Leg& leg) {
  std::vector<Position> cells;
  cells.reserve(leg.steps.size());
  for (const Leg::Step& step : leg.steps) cells.push_back(step.at);
  return cells;
}

// The key with that mark which lies nearest to the move.
Position key_taken(const World& world, int mark, const Leg& leg) {
  Position nearest;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for_each_feature(world, Role::key, [&](Position key, int number) {
    for (const Leg::Step& step : leg.steps) {
      if (number != mark || distance_between(key, step.at) >= least) continue;
      least = distance_between(key, step.at);
      nearest = key;
    }
  });
  return nearest;
}

}  // namespace

// A position above the map gives the tile in the top row.
const Tile& SideProof::tile_at(Position at) {
  MapView& view = *reader_.stack()[at.level];
  int tile = 0;
  while (!view.showing(tile).test({at.cell.x, std::max(at.cell.y, 0)})) ++tile;
  return view.legend()[tile];
}

void SideProof::add_events(const Leg& leg, bool with_flight, std::vector<PlayEvent>& events) {
  using Action = PlayEvent::Action;
  const Position from = leg.steps.front().at;
  const Position to = leg.steps.back().at;
  bool rises = false;
  bool travels = false;
  for (std::size_t index = 1; index < leg.steps.size(); ++index) {
    const Position before = leg.steps[index - 1].at;
    const auto [at, is_journey] = leg.steps[index];
    if (is_journey) events.push_back({Action::travels, tile_at(before).name, before, at});
    travels = travels || is_journey;
    rises = rises || at.cell.y < before.cell.y;
  }
  if (with_flight && !travels && leg.steps.size() > 2) {
    const bool falls = !rises && to.cell.y > from.cell.y;
    events.push_back({falls ? Action::falls : Action::jumps, tile_at(from).name, from, to});
  }
  for (Marks left = leg.held_after & ~leg.held_before; left != 0; left &= left - 1) {
    const int mark = std::countr_zero(left);
    events.push_back(
        {Action::takes, reader_.key_tile(mark).name, key_taken(reader_.world(), mark, leg)});
  }
}

// Adds what `node` reaches to loss.reach, and leaves the resting nodes among that in `found_`.
void SideProof::add_reach(int node, Loss& loss) {
  const World& world = reader_.world();
  graph_.flood(node, is_found_, found_);
  std::erase_if(found_, [&](int found) { return found < graph_.first_rest(); });
  for (const Level& level : world.levels) loss.reach.emplace_back(level.size());
  for (const int found : found_)
    graph_.add_cells(found, loss.reach[graph_.position_of(found).level]);
  add_stops(loss);
  // All that the text names stays in sight, and so do things and ladders.
  loss.reach[loss.failure.start.level].clear(loss.failure.start.cell);
  for (int level = 0; level < std::ssize(world.levels); ++level) {
    MapView& view = *reader_.stack()[level];
    for (const Feature& feature : world.levels[level].features)
      loss.reach[level].clear(feature.cell);
    for (int tile = 0; tile < std::ssize(view.legend()); ++tile) {
      if (view.legend()[tile].is_thing) loss.reach[level].remove(view.showing(tile));
    }
  }
}

// One cell of each kind of lock that the walker comes to, and never opens.
void SideProof::add_stops(Loss& loss) {
  const World& world = reader_.world();
  Word shut = all_bits;
  Marks ever_held = 0;
  Marks most_held = 0;
  for (const int node : found_) {
    shut &= world.shut_locks(graph_[node].rests.held);
    ever_held |= graph_[node].rests.held;
    if (std::popcount(graph_[node].rests.held) > std::popcount(most_held))
      most_held = graph_[node].rests.held;
  }
  for_each_feature(world, Role::lock, [&](Position at, int lock) {
    const BitGrid& reach = loss.reach[at.level];
    if (((shut >> lock) & 1) == 0 ||
        !reach.any(Box::at(at.cell).grown(lock_reach).clipped(reach.box())))
      return;
    shut &= ~(Word{1} << lock);
    const Tile& tile = reader_.lock_tile(lock);
    QuestFailure::Stop stop{.tile = tile.name, .at = at};
    for (const Condition& condition : tile.conditions) {
      const std::int64_t held = world.worth_of(most_held & reader_.marks_for(condition));
      if (held >= condition.count || !stop.key.empty()) continue;
      stop.key = condition.key;
      stop.wanted = condition.count;
      stop.held = static_cast<int>(held);
    }
    for_each_feature(world, Role::key, [&](Position key, int mark) {
      if (!reader_.key_tile(mark).answers_to(stop.key) || stop.keys.size() == most_listed) return;
      stop.keys.push_back({reader_.key_tile(mark).name, key, {}, ((ever_held >> mark) & 1) != 0});
    });
    if (loss.failure.stops.size() < most_listed) loss.failure.stops.push_back(std::move(stop));
  });
}

// With the arc of a jump straight up, from the rest that is nearest to what is sought.
Loss SideProof::explain_unreached(Problem problem, const std::string& sought, int start) {
  const World& world = reader_.world();
  Loss loss{{problem, sought, world.levels.size() > 1, world.starts[start]}};
  add_reach(StateGraph::start_node(start), loss);
  std::optional<Position> target;
  for_each_feature(world, problem == Problem::cannot_win ? Role::goal : Role::thing,
                   [&](Position at, int thing) {
                     if (!target && (problem == Problem::cannot_win || is_obtained_[thing] == 0))
                       target = at;
                   });
  loss.failure.flight = QuestFailure::Flight{};
  QuestFailure::Flight& flight = *loss.failure.flight;
  Marks held = 0;
  for (const int node : target ? found_ : std::vector<int>{}) {
    Position at = graph_.position_of(node);
    const int last = at.cell.x + std::popcount(graph_[node].rests.cells) - 1;
    at.cell.x = std::clamp(target->cell.x, at.cell.x, last);
    if (!flight.arc.empty() &&
        distance_between(at, *target) > distance_between(flight.arc.front(), *target))
      continue;
    flight.arc.assign(1, at);
    held = graph_[node].rests.held;
  }
  // Where it lies further below than the walker can fall, the jump is not to blame.
  if (!flight.arc.empty() && target->level == flight.arc.front().level &&
      target->cell.y > flight.arc.front().cell.y + world.gravity.fall.value_or(limits::map_side)) {
    return loss;
  }
  for (int rise = flight.arc.empty() ? 0 : world.highest_jump(held).jump; rise > 0; --rise) {
    const Position above{flight.arc.back().level, flight.arc.back().cell + steps[north]};
    Bands& bands = graph_.bands();
    const auto [band, bit] = bands.place_of(above);
    if (((bands.strip(bands.strips_for(band, held), above.cell.y).fits >> bit) & 1) == 0) break;
    flight.arc.push_back(above);
  }
  return loss;
}

Loss SideProof::explain_loss() {
  World& world = reader_.world();
  const bool is_stack = world.levels.size() > 1;
  if (!can_begin_) return {{Problem::no_start, quest_->from.text, is_stack}};
  if (!reader_.has_goal()) return {{Problem::no_goal, quest_->to.text, is_stack}};
  restart();
  const bool cannot_win = winnable() == 0;
  if (!cannot_win) never_stuck();
  // Nodes are in the order in which they were reached, so the first that loses came from a winner.
  const auto lost = static_cast<int>(std::ranges::find(is_winning_, 0) - is_winning_.begin());
  if (cannot_win) {
    Loss loss =
        explain_unreached(Problem::cannot_win, quest_->to.text, lost - StateGraph::start_node(0));
    const std::vector<Position> starts = std::exchange(world.starts, {loss.failure.start});
    restart();
    for (const Leg& leg : might_win() == 1 ? graph_.legs_to(StateGraph::win) : std::vector<Leg>{}) {
      if (leg.daring == Daring::bold && !loss.failure.flight->is_bold)
        loss.failure.flight = {cells_of(leg), true};
    }
    world.starts = starts;
    restart();
    return loss;
  }

  const std::vector<Leg> legs = graph_.legs_to(lost);
  Loss loss{{Problem::can_lose, quest_->to.text, is_stack, legs.front().steps.front().at}};
  std::vector<PlayEvent> events;
  bool is_bold = false;
  for (const Leg& leg : legs) {
    is_bold = is_bold || leg.daring == Daring::bold;
    add_events(leg, leg.daring == Daring::bold || &leg == &legs.back(), events);
  }
  for (const PlayEvent& event : events) loss.failure.events.push_back({event});
  loss.failure.flight = {cells_of(legs.back()), is_bold};
  add_reach(lost, loss);
  return loss;
}

Loss SideProof::explain_unobtainable(const Reference& things) {
  if (!can_begin_) return explain_loss();
  reader_.add_things(things);
  restart();
  graph_.explore_surely();
  const int start = find_start_that_misses();
  Loss loss = start < 0 ? Loss{{Problem::no_goal, things.text, reader_.stack().size() > 1}}
                        : explain_unreached(Problem::cannot_obtain, things.text, start);
  reader_.remove_things();
  restart();
  return loss;
}

}  // namespace mapgen::side
