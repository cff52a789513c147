#include "language/check/gravity.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "language/check/play_rules.hpp"
#include "language/check/tile_rules.hpp"
#include "language/terms.hpp"
#include "map/gravity_rules.hpp"
#include "measures/gravity_checks.hpp"

namespace mapgen {
namespace {

constexpr const char* gravity_advice = "give the root some, as in gravity { jump 2  leap 3 }";

// The proof is of one walker, so a number here cannot be drawn.
std::optional<int> read_fixed_number(const Node* node, int least, int most, Checker& checker) {
  const Value value = checker.values.numbers(node, {NumberRule::Form::plain, least, most});
  if (value.empty()) return std::nullopt;
  if (value.has_variables() || value.lowest() != value.highest()) {
    checker.reporter.error(node->value_location(), in_quotes(node->key.text) + " is one number",
                           "it cannot be drawn, or depend on $level");
    return std::nullopt;
  }
  return static_cast<int>(value.lowest());
}

JumpPower read_jump_power(const Node& block, const Properties& numbers, Checker& checker) {
  if (numbers["jump"] == nullptr || numbers["leap"] == nullptr) {
    checker.reporter.error(
        block.key.location, in_quotes(block.key.text) + " needs 'jump' and 'leap'",
        "they are the highest wall and the widest gap that are cleared, as in { jump 2  leap 3 }");
  }
  const JumpPower power{
      read_fixed_number(numbers["jump"], 0, JumpPower::most, checker).value_or(1),
      read_fixed_number(numbers["leap"], 0, JumpPower::most, checker).value_or(0)};
  if (power.jump == 0 && power.leap > 0) {
    checker.reporter.error(numbers["leap"]->value_location(),
                           "a walker that cannot jump cannot leap", "write 'leap 0', or 'jump 1'");
  }
  return power;
}

void check_scaffold_tiles(const Subject& subject, Location location, Checker& checker) {
  subject.for_each_choice([&](const Subject& choice) {
    const Tile* const tile = own_tile(choice.type, checker);
    if (checker.plan.blueprints[choice.type].is_plain_tile && tile->walkable() &&
        tile->rule == Rule::none && !tile->grants && tile->physics != Physics::water &&
        tile->physics != Physics::deadly) {
      return;
    }
    checker.reporter.error(location,
                           "'connect quest' cannot build with " + checker.name_of(choice.type),
                           "it takes a ladder to climb, a platform to stand on, a plain floor to "
                           "dig, or a one_of of them");
  });
}

void check_through_keys(const ConnectQuestPlan& plan, Location location, Checker& checker) {
  const Catalog& catalog = checker.plan.catalog;
  const auto is_key = [&](TypeId type) {
    const Tile* const key = own_tile(type, checker);
    return key != nullptr &&
           (key->grants || std::ranges::any_of(catalog.legend, [&](TileIndex lock) {
              return catalog.tiles[lock].asks_about(*key);
            }));
  };
  for (const Reference& key : plan.through) {
    if (std::ranges::all_of(checker.plan.containment.choices_of(key.types.back()), is_key))
      continue;
    checker.reporter.error(
        location, in_quotes(key.text) + " is no key, so no way can need it",
        "'through' takes a tile that has 'grants', or that a lock of this map needs");
  }
}

void check_relations_under_gravity(std::span<const Relation> relations, bool is_mirrored,
                                   Checker& checker) {
  const Catalog& catalog = checker.plan.catalog;
  for (const Relation& relation : relations) {
    const Location location = checker.location_of(relation.origin);
    const auto* const connect = std::get_if<ConnectQuestPlan>(&relation.action);
    if (relation.is<GuardPlan>() && catalog.gravity) {
      checker.reporter.error(location, "'guards' cannot go with gravity",
                             "place the lock another way, and check it with 'ensure needed(NAME)'");
    } else if (connect != nullptr && !(catalog.gravity && catalog.quest)) {
      checker.reporter.error(
          location, "'connect quest' needs gravity and a quest",
          catalog.gravity ? quest_advice : "seen from above, write 'connect regions'");
    } else if (connect != nullptr && is_mirrored) {
      checker.reporter.error(location, "'connect quest' cannot go with 'symmetry'",
                             "the mirror image of what it builds may be a trap; run it from "
                             "outside the symmetric structure");
    } else if (connect != nullptr) {
      check_scaffold_tiles(relation.subject, location, checker);
      check_through_keys(*connect, location, checker);
    }
    const auto mirrors = [&](const Subject& choice) {
      return checker.plan.blueprints[choice.type].symmetry != Symmetry::none;
    };
    check_relations_under_gravity(relation.relations,
                                  is_mirrored || relation.subject.any_choice(mirrors), checker);
  }
}

void refuse_checks_under_gravity(std::string_view key, std::span<const Check> checks, TypeId type,
                                 Checker& checker) {
  const std::vector<const Node*> nodes = checker.declarations[type].properties.all(key);
  for (const Check& check : checks) {
    const std::string conflict = gravity_conflict(check.expression, true);
    const auto node = std::ranges::find_if(
        nodes, [&](const Node* it) { return it->formula->text == check.expression.text; });
    if (!conflict.empty() && node != nodes.end())
      checker.reporter.error((*node)->key.location, conflict);
  }
}

}  // namespace

void check_physics(TypeId type, Checker& checker) {
  const Properties& properties = checker.declarations[type].properties;
  const int index = checker.plan.catalog.types[type].tile;
  for (const std::string_view key : {"physics", "grants"}) {
    const Node* const node = properties[key];
    if (node == nullptr) continue;
    Tile* const tile = index < 0 ? nullptr : &checker.plan.catalog.tiles[index];
    if (tile == nullptr || !tile->walkable()) {
      checker.reporter.error(node->key.location, in_quotes(key) + " has no effect here",
                             "a tile that cannot be walked on is solid: write 'kind floor'");
    } else if (tile->is_lock() || (key == "physics" && tile->is_thing)) {
      checker.reporter.error(node->key.location, in_quotes(key) + " has no effect here",
                             tile->is_lock()
                                 ? "a lock is solid without its key, and air with it"
                                 : "under a thing, the ground decides: leave out flags THING");
    } else if (key == "physics") {
      tile->physics = Physics(checker.values.fixed_word(node).value_or(0) + 1);
    } else {
      tile->grants =
          read_jump_power(*node, Properties(*node, in_grants, checker.reporter), checker);
    }
  }
}

void check_gravity(TypeId root, Checker& checker) {
  const Properties& properties = checker.declarations[root].properties;
  const Node* const block = properties["gravity"];
  if (block == nullptr) return;
  const Properties numbers(*block, in_gravity, checker.reporter);
  Gravity& gravity = checker.plan.catalog.gravity.emplace();
  gravity.power = read_jump_power(*block, numbers, checker);
  gravity.body =
      read_fixed_number(numbers["body"], 1, Gravity::tallest_body, checker).value_or(gravity.body);
  gravity.fall = read_fixed_number(numbers["fall"], 0, limits::map_side, checker);
  gravity.spare =
      read_fixed_number(numbers["spare"], 0, Gravity::most_spare, checker).value_or(gravity.spare);
  const Topology topology = checker.plan.catalog.topology;
  if (const std::string conflict = gravity_conflict(topology); !conflict.empty()) {
    const Node* const node = properties[topology.moves != 4 ? "moves" : "wrap"];
    checker.reporter.error(node->value_location(), conflict);
  }
  refuse_checks_under_gravity("expect", checker.plan.expectations, root, checker);
}

void check_uses_of_gravity(std::span<const TypeId> used, Checker& checker) {
  const Catalog& catalog = checker.plan.catalog;
  const std::vector<bool> is_mirrored = find_mirrored_types(used, checker);
  for (const TypeId type : used) {
    const Declaration& declaration = checker.declarations[type];
    check_relations_under_gravity(checker.plan.blueprints[type].relations, is_mirrored[type],
                                  checker);
    for (const auto& [term, location] : declaration.side_terms) {
      const std::string name = in_quotes(cell_term_table[static_cast<int>(term)].name);
      if (!catalog.gravity) {
        checker.reporter.error(location, name + " needs gravity", gravity_advice);
      } else if (term == CellTerm::reached && !catalog.quest) {
        checker.reporter.error(location, name + " needs a quest, to measure from its start",
                               quest_advice);
      }
    }
    if (!catalog.gravity) continue;
    refuse_checks_under_gravity("ensure", checker.plan.blueprints[type].ensures, type, checker);
    refuse_checks_under_gravity("ensure", checker.plan.stack_ensures, type, checker);
    for (const Declaration::Use& use : declaration.uses) {
      const Tile* const tile = own_tile(use.type, checker);
      if (tile == nullptr || !is_refused_by_gravity(*tile)) continue;
      checker.reporter.error(use.location, gravity_conflict(*tile),
                             "a side view has locks that keep their key, and platforms and falls "
                             "for ways that lead one way");
    }
  }
}

}  // namespace mapgen
