// The `nodes` block. Each is read as a relation, of which only some keys have a meaning here.
#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "language/check/graph/graph.hpp"

namespace mapgen {
namespace {

void refuse_placing_keys(const Node& node, Checker& checker) {
  const std::vector<std::string_view> allowed = keys_that_stand(in_node);
  for (const Node& entry : node.children) {
    const std::string key = lower_case(entry.key.text);
    if (entry.is_broken) continue;
    if (find_key(key, in_relation) != nullptr && std::ranges::count(allowed, key) == 0) {
      checker.reporter.error(entry.key.location, in_quotes(key) + " has no effect on a node",
                             "the graph places it; its keys are " + list_of(allowed, "and"));
    } else if (key == "flags" || key == "flag") {
      Flags others = checker.placement_flags(&entry);
      for (const Flag flag : find_key("flags", in_node)->flags) others.set(flag, false);
      if (others.bits == 0) continue;
      checker.reporter.error(entry.value_location(),
                             "flags that place a structure have no effect on a node",
                             "the graph places it; for a room that may be left out, use 'chance'");
    }
  }
}

bool has_key(const Node& node, std::string_view key) {
  return std::ranges::any_of(node.children,
                             [&](const Node& entry) { return lower_case(entry.key.text) == key; });
}

// Whether rooms of this form, laid side by side, have their doors face to face.
bool has_doors_in_middles(const RoomForm& form) {
  const Box box = Box::of(form.size());
  return std::ranges::all_of(form.walls, [&](const DoorWall& wall) {
    if (!wall.is_drawn) return form.is_box();
    const int side = is_sideways(wall.out) ? box.height : box.width;
    return wall.start() + wall.end() == side && !box.contains(wall.cells.moved(steps[wall.out]));
  });
}

class RoomChecker {
 public:
  RoomChecker(Location location, NodeFacts& facts, Checker& checker)
      : location_(location), facts_(facts), checker_(checker) {}

  void check(const Subject& choice) {
    const Blueprint& blueprint = checker_.plan.blueprints[choice.type];
    const Placement& at = choice.placement;
    bool is_regular = !at.flags.has(Flag::circle);
    if (blueprint.stamp) {
      RoomForm form;
      make_stamp_form(*blueprint.stamp, {}, checker_.plan, form);
      checker_.reporter.count_term(location_, static_cast<int>(form.size().area() / 64));
      refuse_things_on_outline(choice, form);
      facts_.most_doors = std::max(facts_.most_doors, form.most_doors());
      is_regular = has_doors_in_middles(form) &&
                   (!at.flags.has(Flag::rotate) || form.size().width == form.size().height);
    } else {
      check_side(choice, *at.size_x, "size_x");
      check_side(choice, *at.size_y, "size_y");
      facts_.most_doors = NodeFacts::any_number;
    }
    if (at.size_x->empty() || at.size_y->empty()) return;
    const std::array size = {at.size_x->spans.front().low, at.size_y->spans.front().low};
    if (std::exchange(is_first_, false)) facts_.one_size = size;
    if (!is_regular || !is_one_number(*at.size_x) || !is_one_number(*at.size_y) ||
        facts_.one_size != size) {
      facts_.one_size.reset();
    }
  }
  bool has_rooms() const { return !is_first_; }

 private:
  static bool is_one_number(const Value& size) {
    const Span& span = size.spans.front();
    return size.spans.size() == 1 && span.low == span.high && span.low.unit == Unit::cells;
  }

  void check_side(const Subject& choice, const Value& size, const std::string& key) {
    if (size.has_variables()) return;
    const std::string name = checker_.name_of(choice.type);
    if (size.has_unit(Unit::percent) && size.lowest() == 100) {
      checker_.reporter.error(location_, "the room " + name + " needs a size",
                              "give it " + key + ", or it would take all of the graph's shape");
    } else if (!size.has_unit(Unit::percent) && !size.has_unit(Unit::relative) &&
               size.lowest() < 3) {
      checker_.reporter.error(location_, "the room " + name + " is too small",
                              "its " + key + " is at least 3: a floor between two walls");
    }
  }

  void refuse_things_on_outline(const Subject& choice, const RoomForm& form) {
    const Plan& plan = checker_.plan;
    const auto makes_thing = [&](const Relation& relation) {
      return plan.blueprints[relation.subject.type].is_thing;
    };
    const auto is_lost = [&](const Subject& tile) {
      const Blueprint& drawn = plan.blueprints[tile.type];
      return drawn.kind == Kind::floor &&
             (drawn.is_thing || std::ranges::any_of(drawn.relations, makes_thing));
    };
    for (const Stamp::Piece& piece : plan.blueprints[choice.type].stamp->pieces) {
      const auto cell = std::ranges::find_if(
          piece.cells, [&](Point drawn) { return form.outline_at({}).contains(drawn); });
      if (cell == piece.cells.end() || !piece.subject.any_choice(is_lost)) continue;
      checker_.reporter.error(location_,
                              "the room " + checker_.name_of(choice.type) +
                                  " has a thing on its outline, at " + point_text(*cell),
                              "the outline is sealed: move it inside");
    }
  }

  Location location_;
  NodeFacts& facts_;
  Checker& checker_;
  bool is_first_ = true;
};

void check_options(const Node& written, const Relation& node, NodeFacts& facts, Checker& checker) {
  const Location location = written.key.location;
  RoomChecker rooms(location, facts, checker);
  node.subject.for_each_choice([&](const Subject& choice) {
    const Blueprint& blueprint = checker.plan.blueprints[choice.type];
    if (!is_sub_graph(choice, checker.plan)) {
      rooms.check(choice);
      return;
    }
    facts.may_be_sub_graph = true;
    if (!blueprint.stamp && !blueprint.is_tile && !choice.placement.flags.has(Flag::circle)) return;
    checker.reporter.error(
        location,
        "the sub-graph " + checker.name_of(choice.type) + " cannot be a stamp, a tile or a CIRCLE",
        "its shape is that of its rooms");
  });
  if (!rooms.has_rooms() && (has_key(written, "size_x") || has_key(written, "size_y"))) {
    checker.reporter.error(location, "a size has no effect on a sub-graph",
                           "give it to the nodes inside");
  }
}

}  // namespace

bool can_be_absent(const Relation& node) {
  const auto can_be_below = [](const Value& value, std::int64_t least) {
    return !value.empty() && !value.has_variables() && value.lowest() < least;
  };
  return node.when || can_be_below(node.count, 1) || can_be_below(node.chance, 100) ||
         node.chance.has_variables();
}

void check_nodes(const Node& block, TypeId type, GraphPlan& graph, Checker& checker) {
  const int errors_before = checker.reporter.error_count();
  for (const Node& node : block.children) refuse_placing_keys(node, checker);
  if (checker.reporter.error_count() > errors_before) return;
  graph.nodes = check_relations(std::array{&block}, {type, type}, checker);
  if (checker.reporter.error_count() > errors_before) return;

  std::set<std::string> names;
  bool has_below = false;
  for (const Relation& node : graph.nodes) {
    const Node& written = block.children[graph.facts.size()];
    const Location location = written.key.location;
    NodeFacts& facts = graph.facts.emplace_back();
    const TypeId named = node.given_name != void_type ? node.given_name : node.subject.type;
    facts.name = checker.plan.catalog.types[named].name;
    if (!names.insert(facts.name).second) {
      checker.reporter.error(location, "this graph has two nodes named " + in_quotes(facts.name),
                             "give each a name of its own with 'as', or make a chain with 'count'");
    }
    if (node.counts_share) checker.reporter.error(location, "a node's count is not a percentage");
    check_options(written, node, facts, checker);
    if (!node.place.below) continue;
    if (std::exchange(has_below, true) || graph.ends || facts.may_be_sub_graph) {
      checker.reporter.error(location, "'below' cannot go on this node",
                             "one node may have it: a room of the outermost graph");
    }
  }
}

}  // namespace mapgen
