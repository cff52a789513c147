#include "language/check/relations/key_effects.hpp"

#include "base/text.hpp"

#include "language/key_conditions.hpp"

namespace mapgen {
namespace {

void check_flags(const Relation& relation, Flags own, Location location, Checker& checker) {
  const auto is_stamp = [&](const Subject& choice) {
    return checker.declarations[choice.type].stamp_size.has_value();
  };
  const bool shapes = own.has(Flag::fill) || own.has(Flag::extend) || own.has(Flag::circle);
  if (relation.is<FindPlan>() && (shapes || own.has(Flag::world))) {
    checker.reporter.error(location, "FILL, EXTEND, CIRCLE and WORLD have no effect with FIND",
                           "FIND picks a structure that the parent already holds");
  } else if (!relation.creates() && !relation.is<FindPlan>() &&
             (shapes || own.has(Flag::border) || own.has(Flag::find))) {
    checker.reporter.error(location, "FILL, BORDER, EXTEND, CIRCLE and FIND have no effect here",
                           "with 'from', 'connect' or 'cull', no subject is placed");
  }
  if (own.has(Flag::deal) && (relation.subject.options.empty() || relation.is<FindPlan>())) {
    checker.reporter.error(location, "DEAL has no effect here",
                           "it deals the options of a one_of that is made");
  }
  if (own.has(Flag::sealed) &&
      !(relation.creates() && relation.subject.any_choice([&](const Subject& choice) {
        return !checker.plan.blueprints[choice.type].is_tile ||
               checker.plan.blueprints[choice.type].has_contents;
      }))) {
    checker.reporter.error(location, "SEALED has no effect here",
                           "it keeps the outline of a room that is made");
  }
  if (own.has(Flag::thing) || own.has(Flag::toggle)) {
    checker.reporter.error(
        location, std::string(own.has(Flag::thing) ? "THING" : "SWITCH") + " has no effect here",
        "it belongs in the tile's own definition");
  }
  if ((own.has(Flag::rotate) || own.has(Flag::mirror)) && !relation.subject.any_choice(is_stamp)) {
    checker.reporter.error(location, "ROTATE and MIRROR have no effect here",
                           "they turn only a stamp");
  }
  if (!relation.is<FindPlan>() && relation.subject.any_choice([&](const Subject& choice) {
        const Flags flags = choice.placement.flags;
        return is_stamp(choice) && (flags.has(Flag::fill) || flags.has(Flag::border) ||
                                    flags.has(Flag::circle) || relation.is<CullPlan>());
      })) {
    checker.reporter.error(location, "a stamp keeps its own shape",
                           "it cannot go with FILL, BORDER, CIRCLE or cull");
  }
}

}  // namespace

void check_keys_have_effect(const Relation& relation, const Properties& properties,
                            Location location, Checker& checker) {
  const WrittenRelation written{relation, properties, checker.plan};
  for (const auto& entry : properties.entries()) {
    const KeyInfo& key = *find_key(entry.first, in_relation);
    std::string_view why = key.why_no_effect == nullptr ? "" : key.why_no_effect(written);
    if (why.empty()) continue;
    if (relation.is<ConnectQuestPlan>())
      why = "'connect quest' draws no route, and takes 'on' and 'through'";
    checker.reporter.error(entry.second->key.location,
                           in_quotes(entry.first) + " has no effect here", std::string(why));
  }
  const Node* ranking = nullptr;
  for (const std::string_view key : {"farthest", "highest", "lowest"}) {
    if (properties[key] == nullptr || std::exchange(ranking, properties[key]) == nullptr) continue;
    checker.reporter.error(ranking->key.location, in_quotes(key) + " has no effect here",
                           "a relation has one of 'farthest', 'highest' and 'lowest'");
  }
  if (relation.counts_share && !written.chooses_place()) {
    checker.reporter.error(properties["count"]->value_location(), "a share has no effect here",
                           "it is of the cells that a box or a cell may take, or of FIND's "
                           "matches; for part of a fill, write 'where roll < 30'");
  }
  const Node* flags = properties["flags"];
  // Only the relation's flags are checked: a structure's own may be meant for its other uses.
  check_flags(relation, flags == nullptr ? Flags{} : checker.placement_flags(flags),
              flags == nullptr ? location : flags->value_location(), checker);
}

}  // namespace mapgen
