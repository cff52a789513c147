#include "language/check/key_effects.hpp"

#include "base/text.hpp"

namespace mapgen {
namespace {

// What a relation does, as far as its keys are concerned. With a one_of, it may do several.
struct Doings {
  bool creates = false;
  bool has_subject = false;
  bool boxes = false;
  bool extends = false;
  bool borders = false;
  bool picks_cells = false;
  bool keeps_clear = false;
  bool routes = false;
  bool has_ends = false;
  bool connects = false;
  bool is_own_brush = false;
};

Doings doings_of(const Relation& relation, const Properties& properties, const Plan& plan) {
  Doings does;
  does.creates = relation.action == Action::create;
  does.has_subject = does.creates || relation.action == Action::find;
  does.connects = relation.action == Action::connect || relation.action == Action::connect_regions;
  does.has_ends = properties["to"] != nullptr && !does.connects && !relation.culls();
  does.routes = does.has_ends || does.connects;
  does.is_own_brush = does.routes && properties["path"] == nullptr;
  relation.subject.for_each_choice([&](const Subject& choice) {
    if (!does.creates) return;
    const Flags flags = choice.placement.flags;
    const Blueprint& blueprint = plan.blueprints[choice.type];
    const bool has_box = !flags.has(Flag::fill) && !flags.has(Flag::border);
    does.boxes |= has_box && !flags.has(Flag::extend);
    does.extends |= flags.has(Flag::extend);
    does.borders |= flags.has(Flag::border);
    does.picks_cells |=
        flags.has(Flag::border) && (properties["count"] != nullptr || blueprint.kind == Kind::door);
    does.keeps_clear |= has_box && !blueprint.is_tile && !flags.has(Flag::overlap);
  });
  return does;
}

// "" if the key has an effect.
std::string_view why_no_effect(std::string_view key, const Relation& relation, const Doings& does) {
  const bool finds = relation.action == Action::find;
  const auto unless = [](bool has_effect, std::string_view why) { return has_effect ? "" : why; };
  if (key == "x" || key == "y") {
    return unless(does.boxes,
                  "only a box has a position: not FILL, BORDER, EXTEND, FIND or a route");
  }
  if (key == "size_x" || key == "size_y") {
    return unless(does.boxes || does.extends || does.is_own_brush,
                  "only a box, or the brush of a route, has a size of its own");
  }
  if (key == "count") {
    return unless(!does.connects && !relation.culls(), "connect and cull do all there is to do");
  }
  if (key == "gap") {
    return unless(does.keeps_clear,
                  "only boxes that are not tiles keep clear of each other; to "
                  "space tiles out, write 'near not NAME'");
  }
  if (key == "sides") {
    return unless(does.borders || does.extends || (finds && relation.has(Flag::border)),
                  "it goes with the flag BORDER or EXTEND");
  }
  if (key == "near" || key == "relations" || key == "in") {
    if (key == "in" && does.extends) return "EXTEND grows from the parent, or from 'from NAME'";
    return unless(does.has_subject || relation.culls(),
                  "a route with 'from' or 'connect' places no subject");
  }
  if (key == "farthest") {
    return unless(
        does.boxes || does.picks_cells || finds,
        "it chooses among the places of a box, a door or a cell, or among FIND's matches");
  }
  if (key == "from") {
    return unless(!finds && (does.has_ends || does.extends),
                  "it goes with 'to' or EXTEND, and not with FIND");
  }
  if (key == "to") return unless(does.has_ends, "a relation has one of 'to', 'connect' and 'cull'");
  if (key == "cull") return unless(relation.culls(), "a relation has one of 'connect' and 'cull'");
  if (key == "from_flags") {
    return unless(does.has_ends && !does.creates, "it goes with 'from' and 'to'");
  }
  if (key == "to_flags") return unless(does.has_ends, "it goes with 'to'");
  if (key == "path" || key == "route") return unless(does.routes, "it goes with 'to' or 'connect'");
  if (key == "door")
    return unless(does.routes || does.extends, "it goes with 'to', 'connect' or EXTEND");
  if (key == "loops") return unless(does.connects, "it goes with 'connect'");
  return "";
}

void check_flags(const Relation& relation, Flags own, Location location, Checker& checker) {
  const auto is_stamp = [&](const Subject& choice) {
    return checker.declarations[choice.type].stamp_size.has_value();
  };
  const bool shapes = own.has(Flag::fill) || own.has(Flag::extend) || own.has(Flag::circle);
  if (relation.action == Action::find && (shapes || own.has(Flag::world))) {
    checker.reporter.error(location, "FILL, EXTEND, CIRCLE and WORLD have no effect with FIND",
                           "FIND picks a structure that the parent already holds");
  } else if (relation.action > Action::find &&
             (shapes || own.has(Flag::border) || own.has(Flag::find))) {
    checker.reporter.error(location, "FILL, BORDER, EXTEND, CIRCLE and FIND have no effect here",
                           "with 'from', 'connect' or 'cull', no subject is placed");
  }
  if ((own.has(Flag::rotate) || own.has(Flag::mirror)) && !relation.subject.any_choice(is_stamp)) {
    checker.reporter.error(location, "ROTATE and MIRROR have no effect here",
                           "they turn only a stamp");
  }
  if (relation.action != Action::find && relation.subject.any_choice([&](const Subject& choice) {
        const Flags flags = choice.placement.flags;
        return is_stamp(choice) && (flags.has(Flag::fill) || flags.has(Flag::border) ||
                                    flags.has(Flag::circle) || relation.culls());
      })) {
    checker.reporter.error(location, "a stamp keeps its own shape",
                           "it cannot go with FILL, BORDER, CIRCLE or cull");
  }
}

}  // namespace

void check_keys_have_effect(const Relation& relation, const Properties& properties,
                            Location location, Checker& checker) {
  const Doings does = doings_of(relation, properties, checker.plan);
  for (const auto& entry : properties.entries()) {
    const std::string_view why = why_no_effect(entry.first, relation, does);
    if (why.empty()) continue;
    checker.reporter.error(entry.second->key.location,
                           in_quotes(entry.first) + " has no effect here", std::string(why));
  }
  const Node* flags = properties["flags"];
  // A structure's own flags may be meant for its other uses.
  check_flags(relation, flags == nullptr ? Flags{} : checker.placement_flags(flags),
              flags == nullptr ? location : flags->value_location(), checker);
}

}  // namespace mapgen
