#include "generate/scaffolding/scaffolder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace mapgen::side {
namespace {

// Ways that may be taken back, in one stage, for letting a walker by without a key.
constexpr int most_refusals = 6;
// Of ladders and platforms, the one that was not drawn for a way costs this many times its price.
constexpr int disfavour = 4;

}  // namespace

Scaffolder::Result Scaffolder::mend(const Task& task) {
  task_ = task;
  work_ = 0;
  const Size size = task.world->levels.back().size();
  for (BitGrid& cells : built_) cells.reset(size);
  if (swept_.size() < task.through.size()) swept_.resize(task.through.size());
  placements_.clear();
  Result result = check_gates();
  for (int stage = 0; stage <= std::ssize(task.through) && result == Result::mended; ++stage) {
    result = mend_stage(stage);
  }
  return result;
}

Scaffolder::Result Scaffolder::mend_stage(int stage) {
  World& world = *task_.world;
  const Marks sought = stage < std::ssize(task_.through) ? task_.through[stage] : 0;
  avoided_.reset(world.levels.back().size());
  known_traps_.clear();
  int refusals = 0;
  for (std::uint64_t way = 0; work_ <= task_.most_work; ++way) {
    graph_.reset(world, StateGraph::Grain::by_run, {.sought = sought});
    for (const auto& [at, held] : known_traps_) graph_.add(at, held);
    if (!graph_.explore_surely()) break;
    graph_.find_winning(is_winning_);
    int trap = find_trap();
    if (trap < 0) {
      if (!graph_.explore_boldly()) break;
      graph_.find_winning(is_winning_);
      trap = find_trap();
      known_traps_.clear();
      for (int node = graph_.first_rest(); node < graph_.size(); ++node) {
        if (is_winning_[node] != 0) continue;
        known_traps_.emplace_back(graph_.position_of(node), graph_[node].rests.held);
      }
    }
    if (trap < 0) {
      work_ += graph_.work();
      return Result::mended;
    }
    trap_ = graph_.position_of(trap);
    find_sources(trap);
    Random random(derive(derive(task_.stream, stage), way));
    const bool is_found = sources_.empty() ? trap < graph_.first_rest() && find_footing_for_start()
                                           : find_way(stage, random);
    work_ += graph_.work() + search_.take_work();
    if (!is_found) return Result::no_way;

    level_before_ = world.levels.back();
    built_before_ = built_;
    swept_before_ = swept_;
    build();
    if (built_ == built_before_) return Result::no_way;
    const Result gates = check_gates();
    if (gates == Result::mended) continue;
    if (gates == Result::undecided || ++refusals > most_refusals) return gates;
    world.levels.back() = level_before_;
    built_ = built_before_;
    swept_ = swept_before_;
    for (const Placement& placement : placements_) {
      avoided_.fill(Box::at(placement.cell).grown(2).clipped(avoided_.box()));
    }
  }
  return Result::undecided;
}

// The way out of the deepest trap passes, and so mends, many of the others.
int Scaffolder::find_trap() const {
  int deepest = -1;
  const auto depth = [&](int node) {
    const Position at = graph_.position_of(node);
    return std::pair(at.level, at.cell.y);
  };
  for (int node = StateGraph::start_node(0); node < graph_.size(); ++node) {
    if (is_winning_[node] != 0) continue;
    if (node < graph_.first_rest()) return node;
    if (deepest < 0 || depth(node) > depth(deepest)) deepest = node;
  }
  return deepest;
}

// All that the walker can reach on the last level from there, with the most that it can hold.
void Scaffolder::find_sources(int trap) {
  graph_.flood(trap, is_found_, sources_);
  std::erase_if(sources_, [&](int node) {
    return node < graph_.first_rest() || !graph_.is_on_last_level(node);
  });
  Marks most = 0;
  for (const int node : sources_) {
    const Marks held = graph_[node].rests.held;
    if (std::popcount(held) > std::popcount(most)) most = held;
  }
  std::erase_if(sources_, [&](int node) { return graph_[node].rests.held != most; });
}

bool Scaffolder::find_way(int stage, Random& random) {
  const World& world = *task_.world;
  ScaffoldSearch::Task task{.graph = &graph_,
                            .is_winning = is_winning_,
                            .sources = sources_,
                            .paintable = task_.paintable,
                            .avoided = &avoided_};
  const Marks held = graph_[sources_.front()].rests.held;
  bool lacks_one = false;
  for (int index = 0; index < std::ssize(task_.through); ++index) {
    const Marks key = task_.through[index];
    if (index == stage) task.sought = key;
    if (lacks_one) task.shunned |= key;
    if (!lacks_one && (held & key) != 0)
      task.gate = {&swept_[index], world.highest_jump(held & ~key).jump};
    lacks_one = lacks_one || (held & key) == 0;
  }

  const auto [dig, platform, ladder] = task_.weights;
  const auto both = static_cast<std::uint64_t>(platform + ladder);
  const bool favours_platforms = both > 0 && std::cmp_less(random.next() % both, platform);
  const int dig_markup = 2 * dig >= dig + platform + ladder ? 1 : 2;
  task.markups = {dig == 0 ? 0 : dig_markup,
                  platform == 0       ? 0
                  : favours_platforms ? 1
                                      : disfavour,
                  ladder == 0         ? 0
                  : favours_platforms ? disfavour
                                      : 1};
  if (search_.find(task, placements_)) return true;
  if (task.gate.swept == nullptr) return false;
  task.gate = {};
  return search_.find(task, placements_);
}

// For a start that has no head room, or falls to its death.
bool Scaffolder::find_footing_for_start() {
  const Level& level = task_.world->levels.back();
  if (trap_.level + 1 < std::ssize(task_.world->levels)) return false;
  placements_.clear();
  for (int up = 0; up < task_.world->gravity.body; ++up) {
    const Point cell{trap_.cell.x, trap_.cell.y - up};
    if (level.solid.has(cell) || level.deadly.has(cell)) placements_.push_back({cell, Piece::dug});
  }
  if (placements_.empty()) {
    const bool has_platforms = task_.weights[static_cast<int>(Piece::platform)] > 0;
    placements_.push_back(
        {trap_.cell + steps[south], has_platforms ? Piece::platform : Piece::ladder});
  }
  return std::ranges::all_of(placements_, [&](const Placement& placement) {
    return task_.weights[static_cast<int>(placement.piece)] > 0 &&
           task_.paintable->has(placement.cell);
  });
}

Scaffolder::Result Scaffolder::check_gates() {
  for (needless_key_ = 0; needless_key_ < std::ssize(task_.through); ++needless_key_) {
    BitGrid& swept = swept_[needless_key_];
    // What is built out of that walker's reach changes nothing for it.
    const auto is_in_reach = [&](const Placement& placement) {
      const Box around{placement.cell.x - 2, placement.cell.y - 2, 5,
                       task_.world->gravity.body + 5};
      return task_.world->levels.back().wraps || swept.any(around.clipped(swept.box()));
    };
    if (!placements_.empty() && std::ranges::none_of(placements_, is_in_reach)) continue;
    swept.reset(task_.world->levels.back().size());
    keyless_.reset(*task_.world, StateGraph::Grain::by_run,
                   {.denied = task_.through[needless_key_], .swept = &swept});
    const bool is_decided = keyless_.explore_boldly(true);
    work_ += keyless_.work();
    if (!is_decided) return Result::undecided;
    if (keyless_.is_win_reached()) return Result::key_not_needed;
    for (int node = StateGraph::start_node(0); node < keyless_.size(); ++node) {
      if (keyless_.is_on_last_level(node)) keyless_.add_cells(node, swept);
    }
  }
  return Result::mended;
}

void Scaffolder::build() {
  Level& level = task_.world->levels.back();
  for (const auto [cell, piece] : placements_) {
    const bool is_outranked =
        std::any_of(built_.begin() + static_cast<int>(piece), built_.end(),
                    [at = cell](const BitGrid& cells) { return cells.test(at); });
    if (is_outranked) continue;
    for (BitGrid& cells : built_) cells.clear(cell);
    built_[static_cast<int>(piece)].set(cell);
    for (BitGrid* const cells :
         {&level.solid, &level.ladder, &level.platform, &level.soft, &level.water, &level.deadly}) {
      cells->clear(cell);
    }
    if (piece == Piece::ladder) level.ladder.set(cell);
    if (piece == Piece::platform) level.platform.set(cell);
    if (piece == Piece::platform && task_.has_soft_platforms) level.soft.set(cell);
  }
}

}  // namespace mapgen::side
