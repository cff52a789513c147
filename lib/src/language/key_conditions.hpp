// When each key of a relation has an effect, for the rows of key_table().
//
// A condition asks about the relation's action and subject, and about which other keys were
// written. It gives "" if the key has an effect, and otherwise the hint for the "no effect" error.
#pragma once

#include <string_view>

#include "language/check/properties.hpp"
#include "language/plan.hpp"

namespace mapgen {

// A relation whose action and subject are known, and whose keys are still to be read.
struct WrittenRelation {
  const Relation& relation;
  const Properties& keys;
  const Plan& plan;

  template <typename... Actions>
  bool is() const {
    return relation.is<Actions...>();
  }
  bool connects() const { return is<ConnectPlan, ConnectRegionsPlan>(); }
  bool has_subject() const { return !connects() && !is<RouteBetweenPlan, ConnectQuestPlan>(); }
  bool has_route_to() const {
    return keys["to"] != nullptr && !connects() && !is<CullPlan, ConnectQuestPlan>();
  }
  bool routes() const { return has_route_to() || connects(); }
  // Whether test(Flags, const Blueprint&) holds for any structure that it can create.
  template <typename Test>
  bool creates_any(Test test) const {
    return relation.creates() && relation.subject.any_choice([&](const Subject& choice) {
      return test(choice.placement.flags, plan.blueprints[choice.type]);
    });
  }
  bool places_box() const {
    return creates_any(
        [](Flags flags, const Blueprint&) { return flags.is_box() && !flags.has(Flag::extend); });
  }
  // Among boxes, the single cells of a border, or FIND's matches.
  bool chooses_place() const {
    return places_box() || is<FindPlan>() || creates_any([&](Flags flags, const Blueprint& made) {
             return flags.has(Flag::border) &&
                    (keys["count"] != nullptr || made.kind == Kind::door);
           });
  }
};

namespace key_conditions {

constexpr std::string_view unless(bool has_effect, std::string_view why) {
  return has_effect ? "" : why;
}
inline std::string_view needs_position(const WrittenRelation& it) {
  return unless(it.places_box(),
                "only a box has a position: not FILL, BORDER, EXTEND, FIND or a route");
}
inline std::string_view needs_size(const WrittenRelation& it) {
  return unless(
      it.places_box() || it.is<ExtendPlan>() || (it.routes() && it.keys["path"] == nullptr),
      "only a box, or the brush of a route, has a size of its own");
}
inline std::string_view needs_runs(const WrittenRelation& it) {
  return unless(!it.connects() && !it.is<CullPlan, ConnectQuestPlan>(),
                "connect and cull do all there is to do");
}
inline std::string_view needs_siblings(const WrittenRelation& it) {
  return unless(it.creates_any([](Flags flags, const Blueprint& made) {
    return flags.is_box() && !made.is_tile && !flags.has(Flag::overlap);
  }),
                "only boxes that are not tiles keep clear of each other; to space tiles out, write "
                "'near not NAME'");
}
inline std::string_view needs_outline(const WrittenRelation& it) {
  const auto is_border = [](Flags flags, const Blueprint&) { return flags.has(Flag::border); };
  return unless(it.creates_any(is_border) || it.is<ExtendPlan>() ||
                    (it.is<FindPlan>() && it.relation.has(Flag::border)),
                "it goes with the flag BORDER or EXTEND");
}
inline std::string_view needs_subject(const WrittenRelation& it) {
  return unless(it.has_subject(), "a route with 'from' or 'connect' places no subject");
}
inline std::string_view needs_host(const WrittenRelation& it) {
  return it.is<ExtendPlan>() ? "EXTEND grows from the parent, or from 'from NAME'"
                             : needs_subject(it);
}
inline std::string_view needs_choice(const WrittenRelation& it) {
  return unless(it.chooses_place(),
                "it chooses among the places of a box, a door or a cell, or among FIND's matches");
}
inline std::string_view needs_own_shape(const WrittenRelation& it) {
  return unless(
      it.chooses_place() || it.is<ExtendPlan>(),
      "it is for a box, a door, a cell or FIND: not for a whole FILL or BORDER, a cull or a route");
}
inline std::string_view needs_cut(const WrittenRelation& it) {
  return unless(
      it.is<GuardPlan>(),
      "it makes a new subject, so it goes with none of FIND, EXTEND, 'to', 'connect' and 'cull'");
}
inline std::string_view needs_new_subject(const WrittenRelation& it) {
  return unless(it.is<CreatePlan, ExtendPlan, GuardPlan>(),
                "it narrows where a new subject goes: not with FIND, 'from', 'connect' or 'cull'");
}
inline std::string_view needs_cull(const WrittenRelation& it) {
  return unless(it.is<CullPlan>(), "a relation has one of 'connect' and 'cull'");
}
inline std::string_view needs_start(const WrittenRelation& it) {
  return unless(it.is<RouteBetweenPlan, ExtendPlan>(),
                "it goes with 'to' or EXTEND, and not with FIND");
}
inline std::string_view needs_ends(const WrittenRelation& it) {
  return unless(it.has_route_to(), "a relation has one of 'to', 'connect' and 'cull'");
}
inline std::string_view needs_start_to_choose(const WrittenRelation& it) {
  return unless(it.has_route_to() && !it.relation.creates(), "it goes with 'from' and 'to'");
}
inline std::string_view needs_end_to_choose(const WrittenRelation& it) {
  return unless(it.has_route_to(), "it goes with 'to'");
}
inline std::string_view needs_route(const WrittenRelation& it) {
  return unless(it.routes(), "it goes with 'to' or 'connect'");
}
inline std::string_view needs_opening(const WrittenRelation& it) {
  return unless(it.routes() || it.is<ExtendPlan>(), "it goes with 'to', 'connect' or EXTEND");
}
inline std::string_view needs_connect(const WrittenRelation& it) {
  return unless(it.connects(), "it goes with 'connect'");
}
inline std::string_view needs_quest_to_connect(const WrittenRelation& it) {
  return unless(it.is<ConnectQuestPlan>(), "it goes with 'connect quest'");
}

}  // namespace key_conditions
}  // namespace mapgen
