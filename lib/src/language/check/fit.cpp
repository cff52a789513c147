// Follows the largest size of each structure down from the root, to find what can never fit.
#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/axis.hpp"
#include "language/check/checker.hpp"
#include "language/graph_plan.hpp"

namespace mapgen {
namespace {

// Whether a range looks like 25-75%, a slip for 25%-75%. In 4-100%, the 4 is meant as cells.
bool may_lack_percent_sign(const Value& value) {
  return std::any_of(value.spans.begin(), value.spans.end(), [](const Span& span) {
    return span.low.unit == Unit::cells && span.high.unit == Unit::percent &&
           span.high.amount < 100;
  });
}

bool never_runs(const Relation& relation) {
  const auto is_zero = [](const Value& value) {
    return !value.empty() && !value.has_variables() && value.highest() == 0;
  };
  const auto is_fixed = [](const Expression& when) {
    return std::none_of(when.instructions.begin(), when.instructions.end(),
                        [](Instruction step) { return step.operation == Operation::param; });
  };
  return is_zero(relation.count) || is_zero(relation.chance) ||
         (relation.when && is_fixed(*relation.when) &&
          !holds(relation.when->evaluate(Variables{})));
}

class FitChecker {
 public:
  explicit FitChecker(Checker& checker)
      : checker_(checker), plan_(checker.plan), map_(plan_.largest_size) {}

  void check(std::span<const TypeId> used) {
    // `in` and FIND work in structures that may be sized later, so a first round only measures.
    for (const bool is_final : {false, true}) {
      reports_ = is_final;
      earlier_ = std::exchange(largest_, std::vector<Size>(plan_.blueprints.size()));
      plan_.root.for_each_choice([&](const Subject& choice) { largest_[choice.type] = map_; });
      for (const TypeId type : used) {
        const Size size = largest_[type];
        if (size.area() > 0) check_inside(plan_.blueprints[type], size);
      }
    }
    std::vector<std::int64_t> fewest(plan_.blueprints.size());
    std::for_each(used.rbegin(), used.rend(), [&](TypeId type) {
      fewest[type] = 1 + fewest_made(plan_.blueprints[type].relations, fewest);
    });
  }

 private:
  void grow(TypeId type, Size size) {
    largest_[type] = {std::max(largest_[type].width, size.width),
                      std::max(largest_[type].height, size.height)};
  }
  void grow_all(const Subject& subject, Size size) {
    subject.for_each_choice([&](const Subject& choice) { grow(choice.type, size); });
  }

  Size largest_match(const Reference& reference) const {
    Size size;
    for (const TypeId type : plan_.containment.types_answering_to(reference.types.back())) {
      const Size known = earlier_.empty() || plan_.blueprints[type].is_tile ? map_ : earlier_[type];
      size = {std::max(size.width, known.width), std::max(size.height, known.height)};
    }
    return size;
  }

  void check_inside(const Blueprint& blueprint, Size size) {
    if (blueprint.stamp) {
      if (reports_) refuse_kinds(*blueprint.stamp, checker_);
      for (const Stamp::Piece& piece : blueprint.stamp->pieces) grow_all(piece.subject, {1, 1});
    }
    if (blueprint.layout) check_layout_fit(*blueprint.layout, size);
    if (blueprint.graph) check_relations_fit(blueprint.graph->nodes, size);
    check_relations_fit(blueprint.relations, size);
  }

  void check_layout_fit(const LayoutPlan& layout, Size size) {
    std::vector<std::int64_t> settings;
    for (const Value& value : layout.settings) {
      if (!value.has_variables() && value.lowest() == value.highest()) {
        settings.push_back(value.lowest());
      }
    }
    const LayoutInfo& info = *layout.info;
    const bool is_fixed = settings.size() == layout.settings.size();
    const std::string refusal = is_fixed ? layout.refusal(settings, size) : "";
    if (!refusal.empty()) {
      // A layout that needs one exact size may still get it from a smaller copy.
      const bool may_shrink = info.standard_size && size != map_ &&
                              size.width >= info.standard_size->width &&
                              size.height >= info.standard_size->height;
      if (reports_ && !may_shrink) {
        checker_.reporter.error(checker_.location_of(layout.origin), refusal);
        return;
      }
    }
    for (const std::vector<const Subject*>& figure : layout.figures) {
      const Stamp& stamp = *plan_.blueprints[figure.back()->type].stamp;
      grow(figure.back()->type, stamp.size);
      for (const Stamp::Piece& piece : stamp.pieces) grow_all(piece.subject, {1, 1});
    }
    for (const auto& role : layout.roles) {
      if (!role) continue;
      if (info.slot_size != nullptr && is_fixed && refusal.empty()) {
        role->subject.for_each_choice([&](const Subject& choice) {
          if (choice.placement.flags.has(Flag::fill) || choice.placement.flags.has(Flag::optional))
            return;
          const Size slot = info.slot_size(settings, size);
          check_box(choice, slot, slot, role->origin,
                    "the " + std::string(info.name) + "'s slots in " + size_text(size) + " have");
        });
      }
      // Some slots may be much larger than the smallest.
      role->subject.for_each_choice([&](const Subject& choice) {
        const bool has_box = info.slot_size != nullptr && !choice.placement.flags.has(Flag::fill);
        grow(choice.type, has_box ? largest_box(choice, size, size) : size);
      });
    }
  }

  void check_relations_fit(const std::vector<Relation>& relations, Size own_size) {
    for (const Relation& relation : relations) {
      const Size parent = relation.place.in ? largest_match(*relation.place.in) : own_size;
      if (never_runs(relation) || parent.area() == 0) continue;
      if (relation.door) grow_all(*relation.door, {1, 1});
      if (const auto* find = std::get_if<FindPlan>(&relation.action)) {
        check_relations_fit(relation.relations, largest_match(*find->candidates));
      }
      if (!relation.is<CreatePlan, ExtendPlan, CullPlan>()) continue;
      Size any;
      relation.subject.for_each_choice([&](const Subject& choice) {
        const Flags flags = choice.placement.flags;
        const Size frame = flags.has(Flag::world) || flags.has(Flag::extend) ? map_ : parent;
        Size size = frame;
        if (flags.is_box() && !relation.is<CullPlan>()) {
          size = check_box(choice, frame, parent, relation.origin, "its frame has at most");
        }
        grow(choice.type, size);
        any = {std::max(any.width, size.width), std::max(any.height, size.height)};
      });
      check_relations_fit(relation.relations, any);
    }
  }

  // 0 if nothing fits.
  int largest_length(const Value& size, const Value* position, Axis axis) {
    const bool may_leave = size.has_unit(Unit::relative) ||
                           (position != nullptr && position->has_unit(Unit::relative));
    if (size.has_variables()) return may_leave ? axis.map_length : axis.frame_length;
    // Where the parent lies is not known here, nor are drawn params.
    const Term here{0, -1, Unit::relative};
    const Value shifted{{{here, here}}};
    if (position != nullptr && position->has_unit(Unit::relative)) position = &shifted;
    if (position != nullptr && position->has_variables()) position = nullptr;
    list_sizes(size, position, axis, {}, picks_);
    if (picks_.count() > 0) return picks_.highest();
    // A relative size that overflows the map in the largest parent may still fit in a smaller one.
    const bool parent_may_shrink = size.has_unit(Unit::relative) && axis.parent_length > 1 &&
                                   least_size(size, axis, {}) > axis.map_length &&
                                   axis.parent_length < axis.map_length;
    return parent_may_shrink ? axis.map_length : 0;
  }

  Size largest_box(const Subject& choice, Size frame, Size parent) {
    const Placement& at = choice.placement;
    const auto measure = [&](const Value& across, const Value& down) {
      return Size{largest_length(across, at.x, {0, frame.width, 0, parent.width, map_.width}),
                  largest_length(down, at.y, {0, frame.height, 0, parent.height, map_.height})};
    };
    const Size upright = measure(*at.size_x, *at.size_y);
    if (!plan_.blueprints[choice.type].stamp || !at.flags.has(Flag::rotate)) return upright;
    const Size turned = measure(*at.size_y, *at.size_x);
    if (upright.area() == 0 || turned.area() == 0) return upright.area() == 0 ? turned : upright;
    const int side = std::max(upright.width, upright.height);
    return {side, side};
  }

  Size check_box(const Subject& choice, Size frame, Size parent, OriginId origin,
                 const std::string& frame_has) {
    const Size size = largest_box(choice, frame, parent);
    if (size.area() > 0 || !reports_) return size;
    const Placement& at = choice.placement;
    const bool is_across =
        largest_length(*at.size_x, at.x, {0, frame.width, 0, parent.width, map_.width}) == 0;
    const Axis axis = is_across ? Axis{0, frame.width, 0, parent.width, map_.width}
                                : Axis{0, frame.height, 0, parent.height, map_.height};
    const Value& length = is_across ? *at.size_x : *at.size_y;
    const Value* position = is_across ? at.x : at.y;
    const std::int64_t least = length.has_variables() ? 1 : least_size(length, axis, {});
    const std::string name = is_across ? "x" : "y";
    std::string needs =
        "needs a " + std::string(is_across ? "width" : "height") + " of " + std::to_string(least);
    std::string hint = "lower its size_" + name + ", or make more room";
    if (least < 1) {
      needs = "has a " + std::string(is_across ? "width" : "height") + " of less than 1";
      hint = "raise its size_" + name + ", or make more room";
    } else if (least <= axis.frame_length && position != nullptr && !position->has_variables()) {
      needs += " from " + name + ' ' + std::to_string(position->lowest());
      hint = "positions count from 0; lower its " + name + " or its size_" + name;
      if (least == axis.frame_length) hint += ", which is the whole frame's unless given";
    }
    if (may_lack_percent_sign(length) ||
        (position != nullptr && may_lack_percent_sign(*position))) {
      hint =
          "a range of percentages has '%' at both ends, as in 25%-75%; without it, an end is cells";
    } else if (least >= 1 && least <= axis.frame_length && position == nullptr) {
      hint = "its size_" + name + " runs backwards in a frame this small";
    }
    checker_.reporter.error(checker_.location_of(origin),
                            checker_.name_of(choice.type) + " can never fit: it " + needs +
                                ", and " + frame_has + ' ' + std::to_string(axis.frame_length),
                            hint);
    return size;
  }

  // A lower bound on the structures that these relations make, over all seeds.
  std::int64_t fewest_made(const std::vector<Relation>& relations,
                           const std::vector<std::int64_t>& fewest) {
    std::int64_t total = 0;
    for (const Relation& relation : relations) {
      if (!relation.creates() || relation.when || !relation.chance.empty() || relation.counts_all ||
          relation.counts_share || relation.has(Flag::optional) || relation.has(Flag::fill) ||
          relation.count.has_variables()) {
        continue;
      }
      const std::int64_t each =
          fewest[relation.subject.type] + fewest_made(relation.relations, fewest);
      total += each * (relation.count.empty() ? 1 : relation.count.lowest());
      if (total > limits::structures) {
        checker_.reporter.give_up(checker_.location_of(relation.origin),
                                  "this makes " + std::to_string(total) +
                                      " structures or more, past the limit of 4 million in a map",
                                  "counts multiply through nesting");
      }
    }
    return total;
  }

  Checker& checker_;
  const Plan& plan_;
  Size map_;
  std::vector<Size> largest_;
  std::vector<Size> earlier_;
  FittingValues picks_;
  bool reports_ = false;
};

}  // namespace

void check_fit(std::span<const TypeId> used, Checker& checker) { FitChecker(checker).check(used); }

}  // namespace mapgen
