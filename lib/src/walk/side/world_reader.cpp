#include "walk/side/world_reader.hpp"

#include <algorithm>

#include "map/gravity_rules.hpp"

namespace mapgen::side {
namespace {

using Role = Feature::Role;

constexpr int most_marks = 64;

// The levels of a stack that was read each have a legend of their own, so tiles go by name.
int number_of_tile(const Tile& tile, std::span<const Tile* const> known) {
  const auto found =
      std::ranges::find_if(known, [&](const Tile* it) { return it->name == tile.name; });
  return static_cast<int>(found - known.begin());
}

void add_physics(Physics physics, const BitGrid& cells, Level& level) {
  const bool is_platform = physics == Physics::platform || physics == Physics::soft_platform;
  if (physics == Physics::ladder) level.ladder.fill(cells, {});
  if (is_platform) level.platform.fill(cells, {});
  if (physics == Physics::soft_platform) level.soft.fill(cells, {});
  if (physics == Physics::water) level.water.fill(cells, {});
  if (physics == Physics::deadly) level.deadly.fill(cells, {});
}

}  // namespace

bool WorldReader::read(Stack stack, const Options& options) {
  stack_ = stack;
  options_ = options;
  world_.clear();
  world_.gravity = *stack.front()->gravity();
  world_.levels.resize(stack.size());
  keys_.clear();
  locks_.clear();
  is_whole_ = true;
  has_goal_ = false;
  const auto height = static_cast<int>(stack.size());
  for (int level = 0; level < height; ++level) read_level(level);
  for (int level = 0; level < height; ++level) {
    for (int tile = 0; tile < std::ssize(stack[level]->legend()); ++tile) add_keys(level, tile);
  }
  if (!is_whole_) return false;
  add_needs();
  if (height > 1) add_stairs();
  for (int level = 0; level < height; ++level) {
    const auto leave = [&](Point cell) { leave_out(level, cell); };
    world_.levels[level].sort_features();
    for (const Reference& reference : options.without) {
      stack[level]->find(reference, matches_);
      std::ranges::for_each(matches_.cells, leave);
    }
    if (options.blocked != nullptr && level == options.blocked_level)
      options.blocked->for_each(leave);
    std::erase_if(world_.levels[level].features, [&](const Feature& feature) {
      return feature.number < 0 || (feature.role == Role::lock && options.locks == Locks::open);
    });
  }
  if (options.locks == Locks::open) {
    for (const Level& level : world_.levels) {
      for (const Feature& key : level.features) {
        if (key.role == Role::key) world_.held_at_start |= Marks{1} << key.number;
      }
    }
  }
  return true;
}

void WorldReader::finish() {
  for (Level& level : world_.levels) level.sort_features();
}

void WorldReader::read_level(int level) {
  MapView& view = *stack_[level];
  Level& cells = world_.levels[level];
  cells.reset(view.walkable().size());
  cells.wraps = view.topology().wrap_x;
  cells.solid.fill(cells.solid.box());
  cells.solid.remove(view.walkable());
  is_whole_ = is_whole_ && gravity_conflict(view.topology()).empty() && view.gravity() != nullptr &&
              *view.gravity() == world_.gravity;
  const std::span<const Tile> legend = view.legend();
  for (int index = 0; index < std::ssize(legend); ++index) {
    const Tile& tile = legend[index];
    if (tile.physics != Physics::none) add_physics(tile.physics, view.in_play(index), cells);
    if (tile.rule == Rule::leads_to) add_portals(level, index);
    if (is_refused_by_gravity(tile)) {
      is_whole_ = is_whole_ && !view.in_play(index).any();
    } else if (tile.is_lock()) {
      add_locks(level, tile, view.in_play(index));
    }
  }
}

void WorldReader::add_locks(int level, const Tile& tile, const BitGrid& cells) {
  if (!cells.any()) return;
  const int lock = number_of_tile(tile, locks_);
  if (lock == std::ssize(locks_)) locks_.push_back(&tile);
  is_whole_ = is_whole_ && lock < most_marks;
  cells.for_each(
      [&](Point cell) { world_.levels[level].features.push_back({cell, Role::lock, lock}); });
}

void WorldReader::add_keys(int level, int tile) {
  const Tile& key = stack_[level]->legend()[tile];
  const auto fits = [&](const Tile* lock) { return lock->asks_about(key); };
  if (!key.grants && std::ranges::none_of(locks_, fits)) return;
  const bool is_counted =
      options_.locks != Locks::open && std::ranges::any_of(locks_, [&](const Tile* lock) {
        return std::ranges::any_of(lock->conditions, [&](const Condition& condition) {
          return key.answers_to(condition.key) && condition.count > key.worth;
        });
      });
  int mark = is_counted ? -1 : number_of_tile(key, keys_);
  stack_[level]->in_play(tile).for_each([&](Point cell) {
    if (is_counted) mark = static_cast<int>(keys_.size());
    is_whole_ = is_whole_ && mark < most_marks;
    if (!is_whole_) return;
    world_.levels[level].features.push_back({cell, Role::key, mark});
    if (mark < std::ssize(keys_)) return;
    keys_.push_back(&key);
    world_.worths.push_back(key.worth);
    if (!key.grants) return;
    auto grant = std::ranges::find(world_.grants, *key.grants, &World::Grant::power);
    if (grant == world_.grants.end()) grant = world_.grants.insert(grant, {*key.grants});
    grant->marks |= Marks{1} << mark;
  });
}

void WorldReader::add_needs() {
  for (int lock = 0; lock < std::ssize(locks_); ++lock) {
    for (const Condition& condition : locks_[lock]->conditions) {
      const World::Need need{lock, marks_for(condition), condition.count};
      if (options_.locks == Locks::need_keys || world_.is_met(need, all_bits))
        world_.needs.push_back(need);
    }
  }
}

Marks WorldReader::marks_for(const Condition& condition) const {
  Marks marks = 0;
  for (int mark = 0; mark < std::ssize(keys_); ++mark) {
    if (keys_[mark]->answers_to(condition.key)) marks |= Marks{1} << mark;
  }
  return marks;
}

void WorldReader::add_portals(int level, int tile) {
  const std::span<const Tile> legend = stack_[level]->legend();
  const auto portal = static_cast<int>(world_.portals.size());
  std::vector<Feature>& features = world_.levels[level].features;
  const std::size_t before = features.size();
  stack_[level]->in_play(tile).for_each(
      [&](Point cell) { features.push_back({cell, Role::portal, portal}); });
  if (features.size() == before) return;
  const auto first = static_cast<int>(world_.destinations.size());
  for (int other = 0; other < std::ssize(legend); ++other) {
    if (!legend[other].answers_to(legend[tile].rule_target)) continue;
    stack_[level]->in_play(other).for_each(
        [&](Point cell) { world_.destinations.push_back({level, cell}); });
  }
  world_.portals.push_back({first, static_cast<int>(world_.destinations.size())});
}

void WorldReader::add_stairs() {
  stairs_.reset(stack_, {}, nullptr, 0);
  for (const Journey& stairs : stairs_.stairs()) {
    const auto first = static_cast<int>(world_.destinations.size());
    world_.levels[stairs.from.level].features.push_back(
        {stairs.from.cell, Role::portal, static_cast<int>(world_.portals.size())});
    world_.destinations.push_back(stairs.to);
    world_.portals.push_back({first, first + 1});
  }
}

// A key that is never taken gets a negative number, for read() to remove.
void WorldReader::leave_out(int level, Point cell) {
  Level& cells = world_.levels[level];
  bool is_lock_or_key = false;
  for (Feature& feature :
       std::ranges::equal_range(cells.features, cell, reads_before, &Feature::cell)) {
    if (feature.role == Role::lock) cells.solid.set(cell);
    if (feature.role == Role::key) feature.number = -1;
    is_lock_or_key = is_lock_or_key || feature.role == Role::lock || feature.role == Role::key;
  }
  if (!is_lock_or_key) cells.barred.set(cell);
}

const Targets& WorldReader::find_footings(int level, const Reference& reference) {
  MapView& view = *stack_[level];
  view.find(reference, matches_);
  footings_.clear();
  for (std::size_t match = 0; match < matches_.group_count(); ++match) {
    add_footings(matches_.group(match), view.walkable(), view.topology(), footings_.cells);
    footings_.group_ends.push_back(footings_.cells.size());
  }
  return footings_;
}

bool WorldReader::add_starts(const Reference& reference) {
  const Level& level = world_.levels.front();
  const auto is_lock = [](const Feature& feature) { return feature.role == Role::lock; };
  find_footings(0, reference);
  bool has_all = true;
  for (std::size_t match = 0; match < footings_.group_count(); ++match) {
    const std::size_t before = world_.starts.size();
    for (const Point cell : footings_.group(match)) {
      const bool is_open =
          !level.solid.test(cell) && std::ranges::none_of(level.features_at(cell), is_lock);
      if (is_open) world_.starts.push_back({0, cell});
    }
    has_all = has_all && world_.starts.size() > before;
  }
  return has_all;
}

void WorldReader::add_goal(Position at) {
  world_.levels[at.level].features.push_back({at.cell, Role::goal});
  has_goal_ = true;
}

void WorldReader::add_goal(int level, const Reference& reference) {
  for (const Point cell : find_footings(level, reference).cells) add_goal({level, cell});
}

void WorldReader::add_goal_so_far(const Reference& reference, bool is_final_level) {
  const int level = static_cast<int>(stack_.size()) - 1;
  const std::span<const Tile> legend = stack_[level]->legend();
  for (int tile = 0; tile < std::ssize(legend) && !is_final_level; ++tile) {
    if (legend[tile].rule != Rule::down_to) continue;
    stack_[level]->in_play(tile).for_each([&](Point cell) { add_goal({level, cell}); });
  }
  if (!has_goal_) add_goal(level, reference);
}

void WorldReader::add_things(const Reference& reference) {
  for (int level = 0; level < std::ssize(stack_); ++level) {
    find_footings(level, reference);
    for (std::size_t match = 0; match < footings_.group_count(); ++match, ++world_.thing_count) {
      for (const Point cell : footings_.group(match)) {
        world_.levels[level].features.push_back({cell, Role::thing, world_.thing_count});
      }
    }
  }
}

void WorldReader::remove_things() {
  for (Level& level : world_.levels) {
    std::erase_if(level.features,
                  [](const Feature& feature) { return feature.role == Role::thing; });
  }
  world_.thing_count = 0;
}

Marks WorldReader::marks_of(const Reference& reference) {
  Marks marks = 0;
  for (int level = 0; level < std::ssize(stack_); ++level) {
    stack_[level]->find(reference, matches_);
    for (const Point cell : matches_.cells) {
      for (const Feature& feature : world_.levels[level].features_at(cell)) {
        if (feature.role == Role::key) marks |= Marks{1} << feature.number;
      }
    }
  }
  return marks;
}

}  // namespace mapgen::side
