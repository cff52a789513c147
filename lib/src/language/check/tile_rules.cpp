#include "language/check/tile_rules.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "language/check/names.hpp"
#include "map/unproved_rule.hpp"

namespace mapgen {
namespace {

// A rule stands in a map's legend, which is the same for every seed.
int read_key_count(std::span<const Item> items, Checker& checker) {
  const Value count =
      checker.values.numbers(items, {NumberRule::Form::plain, 1, limits::key_count});
  if (count.empty()) return 1;
  if (count.has_variables() || count.lowest() != count.highest()) {
    checker.reporter.error(items.front().location,
                           "this must be one number, the same for every map",
                           "for several, define a tile for each, and a one_of of them");
    return 1;
  }
  return static_cast<int>(count.lowest());
}

// Reads the rule of one structure.
class RuleReader {
 public:
  RuleReader(TypeId type, Checker& checker)
      : declaration_(checker.declarations[type]),
        name_(checker.name_of(type)),
        type_(type),
        tile_(own_tile(type, checker)),
        checker_(checker) {}

  void read() {
    read_switch();
    for (int index = 1; index < static_cast<int>(Rule::toggles); ++index) {
      const Node* const node = declaration_.properties[rule_names[index]];
      if (node == nullptr || !take_rule(Rule(index), node->key.location)) continue;
      if (tile_->is_lock()) {
        for (const Item& item : checker_.values.expanded(node->items)) read_condition(item);
      } else if (tile_->rule == Rule::way) {
        tile_->way = Direction(checker_.values.fixed_word(node).value_or(0));
      } else if (const std::optional<Atom> target = checker_.values.word(node)) {
        tile_->rule_target = target->text;
        name_tiles(*target);
      }
    }
    const Node* const worth = declaration_.properties["worth"];
    if (worth == nullptr) return;
    if (tile_ == nullptr || !tile_->walkable() || tile_->rule == Rule::toggles) {
      error(worth->key.location, "'worth' has no effect here",
            "it goes with a key, which is a tile that is picked up by walking onto it");
    } else {
      tile_->worth = read_key_count(worth->items, checker_);
    }
  }

 private:
  void error(Location location, const std::string& message, const std::string& hint = "") {
    checker_.reporter.error(location, message, hint);
  }
  static std::string word_of(Rule rule) {
    return rule == Rule::toggles ? "SWITCH" : in_quotes(rule_names[static_cast<int>(rule)]);
  }

  bool take_rule(Rule rule, Location location) {
    if (tile_ == nullptr || !tile_->walkable()) {
      error(location, word_of(rule) + " has no effect here",
            "only a tile that can be walked on has a rule of play: write 'kind floor' or 'kind "
            "door'");
    } else if (tile_->rule != Rule::none) {
      error(location, name_ + " cannot have both " + word_of(tile_->rule) + " and " + word_of(rule),
            "a tile has one rule of play: put two tiles in a row");
    } else {
      tile_->rule = rule;
      return true;
    }
    return false;
  }

  // The state is named after the farthest switch that the tile is `like`, and so is shared.
  void read_switch() {
    const auto is_switch = [&](TypeId type) {
      return checker_.declarations[type].defaults.flags.has(Flag::toggle);
    };
    std::optional<TypeId> first = is_switch(type_) ? std::optional(type_) : std::nullopt;
    for (const TypeId base : declaration_.bases) first = is_switch(base) ? base : first;
    if (first && take_rule(Rule::toggles, declaration_.properties["flags"]->value_location())) {
      tile_->rule_target = checker_.plan.catalog.types[*first].name;
    }
  }

  void read_condition(const Item& item) {
    const bool takes = tile_->rule == Rule::takes;
    if (!(item.atom.is_word() || item.atom.is_string()) || item.high != nullptr) {
      return error(item.location, "expected a key's name, and perhaps a number");
    }
    Condition condition{item.atom.text, 1, item.is_negated};
    if (item.weight != nullptr) {
      const Item count{item.weight->location, false, *item.weight};
      condition.count = read_key_count({&count, 1}, checker_);
    }
    if (takes && item.is_negated) {
      error(item.location, "a lock cannot take what is not held", "write 'needs not' instead");
    } else if (takes && !tile_->conditions.empty()) {
      error(item.location, "a lock takes one kind of key",
            "for both, put two locks in a row; for either, name a one_of");
    } else if (item.is_negated && item.weight != nullptr) {
      error(item.location, "'not' takes no number", "it means that none is held");
    } else if (std::ranges::count(tile_->conditions, condition.key, &Condition::key) > 0) {
      error(item.location, in_quotes(condition.key) + " is named twice",
            "a lock either wants some number of a key, or wants none");
    } else {
      tile_->conditions.push_back(condition);
      name_tiles(item.atom);
    }
  }

  // Rules go by names, which a map keeps, so the options of a one_of take its name too.
  void name_tiles(const Atom& name) {
    for (const TypeId choice : find_tile_types(name, checker_.plan, checker_.reporter)) {
      Tile& named = *own_tile(choice, checker_);
      if (!named.walkable()) {
        error(name.location, checker_.name_of(choice) + " cannot be walked on",
              tile_->is_lock() ? "a key is picked up by entering its cell"
                               : "the walker has to stand there");
      } else if (&named == tile_ && tile_->is_lock()) {
        error(name.location, "a lock cannot be its own key");
      }
      if (!named.answers_to(name.text)) named.also.push_back(name.text);
    }
  }

  const Declaration& declaration_;
  std::string name_;
  TypeId type_;
  Tile* tile_;
  Checker& checker_;
};

Location rule_location(TypeId type, Rule rule, Checker& checker) {
  const Properties& properties = checker.declarations[type].properties;
  return properties[rule == Rule::toggles ? "flags" : rule_names[static_cast<int>(rule)]]
      ->key.location;
}

// The tiles that a condition means.
struct Fitting {
  Fitting(const Condition& condition, std::span<const Tile* const> tiles) {
    for (const Tile* const tile : tiles) {
      if (!tile->walkable() || !tile->answers_to(condition.key)) continue;
      if (tile->rule == Rule::toggles) {
        switches.insert(tile->rule_target);
      } else {
        keys.insert(tile->name);
      }
    }
  }

  bool can_reach(int count) const { return !keys.empty() || std::ssize(switches) >= count; }
  bool includes(const Fitting& other) const {
    return std::ranges::includes(keys, other.keys) &&
           std::ranges::includes(switches, other.switches);
  }

  std::set<std::string> keys;
  std::set<std::string> switches;  // the names of their states
};

// A lock that means some of those keys and not others, or null. Without one they are one kind.
const Tile* lock_that_divides(const Fitting& fitting, std::span<const Tile* const> tiles) {
  std::vector<const Tile*> keys;
  for (const Tile* const tile : tiles) {
    if (fitting.keys.contains(tile->name)) keys.push_back(tile);
  }
  for (const Tile* const lock : tiles) {
    for (const Condition& condition : lock->conditions) {
      const auto fits = [&](const Tile* key) { return key->answers_to(condition.key); };
      if (std::ranges::any_of(keys, fits) && !std::ranges::all_of(keys, fits)) return lock;
    }
  }
  return nullptr;
}

// Needs every tile's rule and names.
void check_lock(TypeId type, const Tile& lock, std::span<const Tile* const> tiles,
                Checker& checker) {
  const auto error = [&](const std::string& message, const std::string& hint) {
    checker.reporter.error(rule_location(type, lock.rule, checker), message, hint);
  };
  for (const Condition& condition : lock.conditions) {
    if (condition.is_negated) continue;
    const Fitting fitting(condition, tiles);
    const std::string key = in_quotes(condition.key);
    if (fitting.keys.empty() && fitting.switches.empty()) continue;  // which has been reported
    const Tile* const divider = lock_that_divides(fitting, tiles);
    if (lock.rule == Rule::takes && !fitting.switches.empty()) {
      error(in_quotes(*fitting.switches.begin()) + " is a switch, and nothing takes it",
            "write 'needs' instead");
    } else if (lock.rule == Rule::takes && condition.count > 1 && divider != nullptr) {
      error("several kinds of key fit " + key + ", so it is not clear which the price is paid in",
            in_quotes(divider->name) + " tells them apart; name just one of them");
    } else if (!fitting.can_reach(condition.count)) {
      error(checker.name_of(type) + " can never be opened",
            "a switch that is on counts as one, however many cells it has");
    }
    for (const Condition& other : lock.conditions) {
      if (!other.is_negated || !Fitting(other, tiles).includes(fitting)) continue;
      error(checker.name_of(type) + " can never be opened",
            "whoever holds " + key + " holds " + in_quotes(other.key) + " too");
    }
  }
}

}  // namespace

Tile* own_tile(TypeId type, Checker& checker) {
  const int tile = checker.plan.catalog.types[type].tile;
  return tile < 0 ? nullptr : &checker.plan.catalog.tiles[tile];
}

void check_tile_rules(Checker& checker) {
  const auto count = static_cast<int>(checker.declarations.size());
  for (int type = 1; type < count; ++type) RuleReader(TypeId(type), checker).read();
  std::vector<const Tile*> tiles;
  std::vector<const Tile*> switches;
  for (const Tile& tile : checker.plan.catalog.tiles) {
    tiles.push_back(&tile);
    if (tile.rule == Rule::toggles) switches.push_back(&tile);
  }
  for (int type = 1; type < count; ++type) {
    const Tile* const tile = own_tile(TypeId(type), checker);
    const Node* const worth = checker.declarations[type].properties["worth"];
    if (tile == nullptr) continue;
    // An included key is spared, since the file that includes it may have replaced its lock.
    if (tile->worth > 1 && worth->key.location.file == 0 &&
        std::ranges::none_of(tiles, [&](const Tile* lock) { return lock->asks_about(*tile); })) {
      checker.reporter.error(worth->key.location, "'worth' has no effect here",
                             "no lock needs or takes " + in_quotes(tile->name));
    }
    if (!tile->is_lock()) continue;
    // A simple lock can go wrong only with a switch, and there may be thousands of such locks.
    check_lock(TypeId(type), *tile, tile->is_simple_lock() ? switches : tiles, checker);
  }
}

void check_rule_is_used(TypeId type, Checker& checker) {
  const Catalog& catalog = checker.plan.catalog;
  const Tile& tile = *own_tile(type, checker);
  const Location location = rule_location(type, tile.rule, checker);
  const std::vector<const Tile*> made = catalog.legend_tiles();
  for (const Condition& condition : tile.conditions) {
    if (condition.is_negated || Fitting(condition, made).can_reach(condition.count)) continue;
    const std::string lack = std::string("nothing in this map makes ") +
                             (condition.count > 1 ? "enough of " : "") + in_quotes(condition.key);
    const std::string hint = checker.name_of(type) + " can never be opened";
    const bool is_switch = std::ranges::any_of(catalog.tiles, [&](const Tile& key) {
      return key.rule == Rule::toggles && key.answers_to(condition.key);
    });
    // Stored definitions use a door without a key as a wall, and the proof takes it for one.
    if (!tile.is_simple_lock() || is_switch) return checker.reporter.error(location, lack, hint);
    if (catalog.quest) return checker.reporter.warning(location, lack, hint);
  }
  const bool leads_elsewhere =
      tile.rule == Rule::leads_to || (tile.rule == Rule::down_to && catalog.quest &&
                                      !catalog.levels.empty() && !catalog.levels.is(1));
  const auto is_target = [&](const Tile* other) { return other->answers_to(tile.rule_target); };
  if (!catalog.quest && needs_quest(tile, made)) {
    if (catalog.allow.no_quest) return;
    checker.reporter.warning(location, "an audit of " + checker.name_of(type) + " needs a quest",
                             std::string(quest_advice) + ", or write 'allow no_quest' there");
  } else if (leads_elsewhere && std::ranges::none_of(made, is_target)) {
    checker.reporter.warning(location, "nothing in this map makes " + in_quotes(tile.rule_target),
                             checker.name_of(type) + " leads nowhere");
  }
}

}  // namespace mapgen
