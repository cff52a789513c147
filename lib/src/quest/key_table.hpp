// The locks and keys of a stack, numbered, so that no search compares names.
//
// A lock has requirements, one for each of its conditions. With `like` and `one_of`, several kinds
// of key fit one requirement, and one kind fits several. A switch is a kind of key too, of which
// the walker holds one while it is on. Tiles are matched by name, since the levels of a stack that
// was read need not share a legend.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "map/view.hpp"
#include "quest/adjacency_lists.hpp"

namespace mapgen {

// A tile that some lock names; or all tiles that share the state of one switch.
struct KeyKind {
  const Tile* tile = nullptr;
  int counted_as = 0;   // the kind whose count it adds to: itself, unless it is pooled for a price
  int most_needed = 0;  // the largest number that a lock needs to be held
  bool is_spent = false;
  bool is_harmful = false;  // some lock is shut while one is held

  bool is_switch() const { return tile->rule == Rule::toggles; }
  const std::string& name() const { return is_switch() ? tile->rule_target : tile->name; }
  // Whether it matters how many are held. Otherwise one is as good as many.
  bool is_counted() const { return is_spent || (most_needed > 1 && !is_switch()); }
  bool is_only_spent() const { return is_spent && most_needed == 0 && !is_harmful; }
};

struct Requirement {
  int number = 0;  // among those of all locks
  const Condition* condition = nullptr;
  int lock = 0;
  bool is_waived = false;
};

// All that most locks ask: how many are held of one kind of key.
struct KeyTest {
  int key = -1;
  int count = 0;
  bool is_negated = false;
};

// Reuse one, and it allocates nothing.
class KeyTable {
 public:
  // The views must last while it is used.
  void build(Stack stack);

  std::span<const KeyKind> keys() const { return keys_; }
  // The kind of key or of lock that a tile is, or -1.
  int key_of(const Tile& tile) const;
  int lock_of(const Tile& tile) const;

  int lock_count() const { return static_cast<int>(locks_.size()); }
  int requirement_count() const { return static_cast<int>(requirements_.size()); }
  std::span<const Requirement> requirements() const { return requirements_; }
  std::span<const Requirement> requirements(int lock) const {
    return std::span(requirements_)
        .subspan(locks_[lock].first, locks_[lock].tile->conditions.size());
  }
  // Its `key` is -1 for a lock that asks more, or is waived.
  KeyTest only_test_of(int lock) const { return locks_[lock].only_test; }
  // The kinds of key that fit.
  std::span<const int> keys_for(const Requirement& requirement) const {
    return fits_.of(requirement.number);
  }
  // Whether some price could be paid in kinds of key that another lock tells apart.
  bool has_unclear_price() const { return has_unclear_price_; }
  void waive(int requirement) {
    requirements_[requirement].is_waived = true;
    locks_[requirements_[requirement].lock].only_test = {};
  }

 private:
  struct LockKind {
    const Tile* tile = nullptr;
    int first = 0;  // of its requirements
    KeyTest only_test;
  };

  void add_key(const Tile& tile);
  void pool_keys_for(const Requirement& price);

  std::vector<KeyKind> keys_;
  std::vector<LockKind> locks_;
  std::vector<Requirement> requirements_;
  std::vector<Edge> pairs_;  // from a requirement to a key that fits it
  AdjacencyLists fits_;
  AdjacencyLists fitted_;  // for each key, the requirements
  bool has_unclear_price_ = false;
};

}  // namespace mapgen
