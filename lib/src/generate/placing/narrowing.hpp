// The keys that narrow and rank one relation's places, and what its earlier runs have taken.
//
// There are two kinds of key. `on`, `near` and `against` read the map afresh in each run, through
// CellTests. `where`, `highest` and their like are worked out once, when the relation starts, into
// a set of allowed cells and a score for each, so that many runs cost no more floods than one.
#pragma once

#include <memory>
#include <vector>

#include "generate/placing/hosts.hpp"
#include "generate/placing/quest_places.hpp"
#include "generate/placing/rule_cells.hpp"
#include "generate/tools.hpp"

namespace mapgen {

class Narrowing final : public Ranking {
 public:
  Narrowing(Workspace& workspace, Tools& tools, const Relation& relation)
      : workspace_(workspace),
        tools_(tools),
        relation_(relation),
        rule_cells_(workspace, relation.place.filter.on, relation.place.named_on) {}

  void start(InstanceId parent, std::uint64_t stream) {
    parent_ = parent;
    stream_ = stream;
    narrows_cells_ = avoids_rules_ = false;
    taken_.clear(workspace_.drawing.instances[parent].shape.box, workspace_.drawing.size);
    if (!relation_.place.apart.empty()) draw_apart();
    if (relation_.place.below) mark_places_above();
  }
  // Works out the keys that look at each cell, for subjects that may lie in these hosts.
  void measure_cells(std::span<const Host> hosts);
  // The relation's cell expressions are asked about this area, in this scope.
  CellScope scope_for(Box area) const;

  // The tests for a new subject. A fill may overlap things, since it is painted around them.
  CellTests tests(const Subject& choice, bool is_fill = false) const {
    const bool is_thing = workspace_.plan.blueprints[choice.type].is_thing;
    CellFilter filter = relation_.place.filter;
    if (is_thing && filter.on < 0) filter.on = walkable_set;
    CellTests tests = tests_with(filter, is_thing || !is_fill ? workspace_.things() : nullptr);
    if (is_thing || !is_fill) tests.avoid(workspace_.kept_from(choice));
    return tests;
  }
  // The tests for what exists already, as under FIND and `cull`.
  CellTests tests() const { return tests_with(relation_.place.filter, nullptr); }

  // Keeps later runs off the shape, and as far from it as `apart` says.
  void take(const Shape& shape);
  // Keeps them off the shape alone.
  void refuse(const Shape& shape);
  int apart() const { return apart_; }
  // Whether a thing here would hide a rule of play. After must_draw_again() has said so, the tests
  // leave out all such cells, and avoids_rules() holds.
  bool hides_rule(const Subject& choice, const Shape& shape) const {
    return rule_cells_.are_hit_by(choice, shape);
  }
  bool must_draw_again(const Subject& choice, const Shape& shape) {
    return hides_rule(choice, shape) && avoid_rules(shape);
  }
  bool avoids_rules() const { return avoids_rules_; }
  // Trims a fill: keeps the cells of a grid on its box that each pass the tests.
  void trim(BitGrid& cells, Box box, const CellTests& tests);
  bool is_taken(const Shape& shape) const { return taken_.meets(shape); }
  // Whether the relation's keys need take() after each run.
  bool takes_subjects() const {
    return relation_.place.below || relation_.place.highest || relation_.counts_share ||
           !relation_.place.apart.empty();
  }

  // For `guards` and `before`.
  QuestPlaces& quest_places();
  // Why `before` left no place at all, or Reason::none.
  Miss::Reason before_fault() const { return before_fault_; }

  // False if nothing shows that `farthest` could measure from.
  bool measure_farthest();
  bool ranks() const { return relation_.place.farthest || relation_.place.highest; }
  // Empty for a box that is left out.
  Quantity score(Box box) const;
  // That of `highest`.
  Quantity value_at(Point cell) const {
    cell = cell - allowed_.area.corner();
    const CellValues::Number value = scores_[cell.y * allowed_.area.width + cell.x];
    return value == CellValues::undefined ? Quantity{} : value;
  }
  bool offer_all(const BitGrid& corners, FoundBox first, BestPlace& best,
                 Random& random) const override;

 private:
  CellTests tests_with(CellFilter filter, const BitGrid* things) const {
    CellTests tests(filter, workspace_.layers, things, &taken_,
                    narrows_cells_ ? &allowed_ : nullptr);
    if (relation_.place.below && !workspace_.levels_above.empty()) {
      tests.require_cover(places_above_,
                          !workspace_.plan.blueprints[relation_.subject.type].is_tile);
    }
    return tests;
  }
  Box reach_of_subjects(std::span<const Host> hosts) const;
  bool paints_only_where_it_lies() const;
  BitGrid& allowed_cells();
  bool avoid_rules(const Shape& hit);
  void draw_apart();
  void mark_places_above();

  Workspace& workspace_;
  Tools& tools_;
  const Relation& relation_;
  RuleCells rule_cells_;
  InstanceId parent_ = root_instance;
  std::uint64_t stream_ = 0;
  Marks taken_;
  int apart_ = 0;
  TrackedMatches farthest_;
  Targets matches_above_;
  PlacesToCover places_above_;
  std::unique_ptr<QuestPlaces> quest_places_;
  Miss::Reason before_fault_ = Miss::Reason::none;
  bool narrows_cells_ = false;
  bool avoids_rules_ = false;
  BitGrid passing_;
  CellSet allowed_;  // its area is that of the scores too
  std::vector<CellValues::Number> scores_;
};

}  // namespace mapgen
