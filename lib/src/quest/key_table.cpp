#include "quest/key_table.hpp"

#include <algorithm>

namespace mapgen {

int KeyTable::key_of(const Tile& tile) const {
  const KeyKind own{&tile};
  const auto found = std::ranges::find_if(keys_, [&](const KeyKind& kind) {
    return kind.is_switch() == own.is_switch() && kind.name() == own.name();
  });
  return found == keys_.end() ? -1 : static_cast<int>(found - keys_.begin());
}

int KeyTable::lock_of(const Tile& tile) const {
  const auto found = std::ranges::find_if(locks_, [&](const LockKind& kind) {
    return kind.tile->rule == tile.rule && kind.tile->conditions == tile.conditions;
  });
  return found == locks_.end() ? -1 : static_cast<int>(found - locks_.begin());
}

void KeyTable::build(Stack stack) {
  locks_.clear();
  requirements_.clear();
  keys_.clear();
  pairs_.clear();
  for (MapView* const view : stack) {
    const std::span<const Tile> legend = view->legend();
    for (int index = 0; index < std::ssize(legend); ++index) {
      const Tile& tile = legend[index];
      if (!tile.is_lock() || lock_of(tile) >= 0) continue;
      // One that is only in the legend would make keys count or do harm, and the search dearer, for
      // nothing. A simple one stays, since `guards` draws by the nodes that its keys make.
      if (!tile.is_simple_lock() && !view->in_play(index).any()) continue;
      locks_.push_back({&tile, requirement_count()});
      for (const Condition& condition : tile.conditions) {
        requirements_.push_back(
            {requirement_count(), &condition, static_cast<int>(locks_.size()) - 1});
      }
    }
  }
  for (MapView* const view : stack) {
    for (const Tile& tile : view->legend()) {
      if (tile.walkable()) add_key(tile);
    }
  }
  fits_.assign(requirement_count(), pairs_);
  has_unclear_price_ = false;
  for (LockKind& lock : locks_) {
    const Requirement& first = requirements_[lock.first];
    const Condition& condition = *first.condition;
    if (lock.tile->rule == Rule::takes && condition.count > 1) pool_keys_for(first);
    if (lock.tile->conditions.size() == 1 && keys_for(first).size() == 1)
      lock.only_test = {keys_for(first).front(), condition.count, condition.is_negated};
  }
}

// A price may be paid partly in coins and partly from a purse. Where no lock tells those apart, one
// count serves for both.
void KeyTable::pool_keys_for(const Requirement& price) {
  const std::span<const int> fitting = keys_for(price);
  if (fitting.size() < 2) return;
  fitted_.assign(static_cast<int>(keys_.size()), pairs_, true);
  const auto named = std::ranges::find_if(
      fitting, [&](int key) { return keys_[key].name() == price.condition->key; });
  const int pool = named != fitting.end() ? *named : fitting.front();
  for (const int key : fitting) {
    keys_[key].counted_as = pool;
    if (!std::ranges::equal(fitted_.of(key), fitted_.of(pool))) has_unclear_price_ = true;
  }
}

void KeyTable::add_key(const Tile& tile) {
  int key = key_of(tile);
  // The tiles of one switch may each answer to other names.
  const bool is_switch = tile.rule == Rule::toggles;
  if (key >= 0 && !is_switch) return;
  for (int lock = 0; lock < std::ssize(locks_); ++lock) {
    const bool spends = locks_[lock].tile->rule == Rule::takes;
    for (const Requirement& requirement : requirements(lock)) {
      const Condition& condition = *requirement.condition;
      if (!tile.answers_to(condition.key) || (spends && is_switch)) continue;
      if (key < 0) {
        key = static_cast<int>(keys_.size());
        keys_.push_back({&tile, key});
      }
      KeyKind& kind = keys_[key];
      if (spends) {
        kind.is_spent = true;
      } else if (condition.is_negated) {
        kind.is_harmful = true;
      } else {
        kind.most_needed = std::max(kind.most_needed, condition.count);
      }
      const Edge pair{requirement.number, key};
      if (!is_switch || std::ranges::count(pairs_, pair) == 0) pairs_.push_back(pair);
    }
  }
}

}  // namespace mapgen
