// Chooses the shortcuts that a relation takes.
//
// All of this is frozen. A shortcut draws random numbers and charges work in its own way, so a
// relation that gained or lost one would give other maps than in an earlier release. Most shortcuts
// ignore most keys, so they list those that they heed; a key that is in no list rules them out.
#include <algorithm>
#include <initializer_list>

#include "language/check/relations/key_effects.hpp"

namespace mapgen {
namespace {

struct ShortcutChooser {
  const Relation& relation;
  const Properties& properties;
  const Plan& plan;
  const Blueprint& blueprint = plan.blueprints[relation.subject.type];

  // Whether the relation has only these keys and flags, and those that every shortcut heeds.
  bool has_only(std::initializer_list<std::string_view> keys,
                std::initializer_list<Flag> flags) const {
    Flags others = relation.subject.placement.flags;
    for (const Flag flag : flags) others.set(flag, false);
    for (const Flag flag : {Flag::create, Flag::relative, Flag::replace, Flag::optional,
                            Flag::overlap, Flag::rotate, Flag::mirror})
      others.set(flag, false);
    return others.bits == 0 && std::ranges::all_of(properties.entries(), [&](const auto& entry) {
             const auto& [key, node] = entry;
             return key == "flags" || key == "sides" || key == "as" ||
                    std::ranges::count(keys, key) > 0 ||
                    (node->has_block && node->children.empty());
           });
  }
  static bool is_one_cell_anywhere(const Placement& at) {
    return at.x == nullptr && at.y == nullptr && at.size_x->is(1) && at.size_y->is(1);
  }

  // Frozen: it gives the subject another random stream, and sets Instance::is_floored.
  bool paint_whole() const {
    return has_only({}, {Flag::fill, Flag::border}) && blueprint.is_plain_tile &&
           (relation.has(Flag::fill) ||
            (relation.has(Flag::border) && blueprint.kind != Kind::door));
  }

  // Frozen: its tries draw other cells than BoxFinder's would.
  bool scatter_cells() const {
    return has_only({"size_x", "size_y", "count", "chance", "when", "on", "near"}, {}) &&
           blueprint.is_plain_tile && is_one_cell_anywhere(relation.subject.placement) &&
           !relation.counts_share;
  }

  // Frozen for the same reason. It would suit more relations, but takes only those that release 1.0
  // could not express.
  bool list_cells() const {
    const PlaceKeys& place = relation.place;
    const bool has_things = relation.subject.any_choice(
        [&](const Subject& choice) { return plan.blueprints[choice.type].is_thing; });
    const auto needs_box_finder = [&](const Subject& choice) {
      const Placement& at = choice.placement;
      const Blueprint& made = plan.blueprints[choice.type];
      return !made.is_tile || made.has_contents || made.is_thing != has_things ||
             !is_one_cell_anywhere(at) || !at.flags.is_box() || at.flags.has(Flag::world);
    };
    return (has_things || place.before || place.where || place.highest || relation.counts_share ||
            !place.apart.empty() || place.filter.against >= 0) &&
           relation.is<CreatePlan>() && !relation.counts_all && !place.farthest &&
           !relation.subject.any_choice(needs_box_finder);
  }

  // Frozen: the runs that it skips would be charged to the work limit. Each run must ask for the
  // same as the last.
  bool stop_when_full() const {
    const Value& gap = relation.gap();
    return has_only(
               {"x", "y", "size_x", "size_y", "count", "chance", "when", "gap", "in", "on", "near",
                "farthest", "where", "highest", "lowest", "apart", "against", "relations"},
               {Flag::world, Flag::fill, Flag::border, Flag::circle, Flag::unique, Flag::thing}) &&
           relation.subject.options.empty() && !relation.counts_all &&
           (gap.empty() || (!gap.has_variables() && gap.lowest() == gap.highest()));
  }

  // Frozen: a search that it skips would have drawn numbers before the next size is tried.
  bool remember_misfits() const {
    return has_only(
        {"x", "y", "size_x", "size_y", "count", "chance", "when", "gap", "on", "where", "apart",
         "from", "to", "from_flags", "to_flags", "path", "door", "route", "relations"},
        {Flag::world, Flag::fill, Flag::border, Flag::extend, Flag::circle, Flag::unique});
  }
};

}  // namespace

Shortcuts choose_shortcuts(const Relation& relation, const Properties& properties,
                           const Plan& plan) {
  if (!relation.creates()) return {};
  const ShortcutChooser may{relation, properties, plan};
  return {may.paint_whole(), may.scatter_cells(), may.list_cells(), may.stop_when_full(),
          may.remember_misfits()};
}

}  // namespace mapgen
