#include "language/check/play_rules.hpp"

#include <algorithm>
#include <functional>

#include "language/check/names.hpp"
#include "language/check/tile_rules.hpp"
#include "language/graph_plan.hpp"
#include "language/rewrite_plan.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

std::optional<Reference> read_quest_end(const Node& quest, const Properties& ends, const char* key,
                                        TypeId root, Checker& checker) {
  if (ends[key] == nullptr) {
    checker.reporter.error(quest.key.location, "this quest needs " + in_quotes(key),
                           "write quest { from start  to stairs }");
  }
  const std::optional<Atom> name = checker.values.word(ends[key]);
  return name ? checker.reference(*name, {root, root}) : std::nullopt;
}

class LedgeCheck {
 public:
  LedgeCheck(std::vector<TypeId> ledges, Checker& checker)
      : ledges_(std::move(ledges)), checker_(checker) {}

  void check_structure(TypeId type) {
    const Declaration& declaration = checker_.declarations[type];
    check_own_flags(type);
    // A sample is turned although no copy of it is made.
    if (const LayoutPlan* layout = checker_.plan.blueprints[type].layout.get()) {
      for (const Subject& stamp : layout->named) check_own_flags(stamp.type);
    }
    check_relations(checker_.plan.blueprints[type].relations);
    if (const auto& graph = checker_.plan.blueprints[type].graph) check_relations(graph->nodes);
    const RewritePlan* const rewrite = checker_.plan.blueprints[type].rewrite.get();
    const Node* const flags =
        rewrite == nullptr ? nullptr : first_flags(*declaration.properties["rewrite"]);
    if (flags == nullptr) return;
    for (const std::optional<Subject>& painted : rewrite->subjects) {
      if (painted) refuse_in(painted->type, flags->value_location());
    }
  }

 private:
  static bool turns(Flags flags) { return flags.has(Flag::rotate) || flags.has(Flag::mirror); }

  void check_own_flags(TypeId type) {
    const Declaration& declaration = checker_.declarations[type];
    if (turns(declaration.defaults.flags))
      refuse_in(type, declaration.properties["flags"]->value_location());
  }

  // The only flags of a rewrite block are those that turn its rules.
  static const Node* first_flags(const Node& block) {
    for (const Node& child : block.children) {
      if (child.key.is_word() && lower_case(child.key.text) == "flags") return &child;
      if (const Node* inner = first_flags(child)) return inner;
    }
    return nullptr;
  }

  void check_relations(std::span<const Relation> relations) {
    for (const Relation& relation : relations) {
      const Subject& subject = relation.subject;
      if (turns(subject.placement.flags) &&
          !turns(checker_.declarations[subject.type].defaults.flags)) {
        refuse_in(subject.type, checker_.location_of(relation.origin));
      }
      check_relations(relation.relations);
    }
  }

  void refuse_in(TypeId type, Location location) {
    const Containment& containment = checker_.plan.containment;
    for (const TypeId ledge : ledges_) {
      if (std::ranges::count(containment.choices_of(type), ledge) == 0 &&
          !containment.can_hold(type, {&ledge, 1}, work_))
        continue;
      checker_.reporter.error(
          location, "the ledge " + checker_.name_of(ledge) + " would be turned or mirrored here",
          "its way would stay the same: place it outside of what turns");
      return;
    }
  }

  std::vector<TypeId> ledges_;
  Checker& checker_;
  std::int64_t work_ = 0;
};

// Null if it has none.
const Atom* first_measure_of_quest(const Formula& formula) {
  for (const FormulaStep& step : formula.steps) {
    const int row =
        step.operation == Operation::measure ? measure_row(lower_case(step.atom.text)) : -1;
    if (row >= 0 && measure_table()[row].walker == Walker::plays_quest) return &step.atom;
  }
  return nullptr;
}

void check_measures_of_quest(TypeId type, bool is_root, Checker& checker) {
  for (const std::string_view key : {"ensure", "expect"}) {
    for (const Node* node : checker.declarations[type].properties.all(key)) {
      if (!checker.plan.catalog.quest) {
        refuse_measures_of_quest(*node->formula, checker.reporter);
      } else if (const Atom* name = first_measure_of_quest(*node->formula);
                 name != nullptr && !is_root) {
        checker.reporter.error(name->location, in_quotes(name->text) + " judges the whole map",
                               "move this line to the root");
      }
    }
  }
}

void check_quest_keys(std::span<const Relation> relations, bool is_mirrored, Checker& checker) {
  const auto is_one_cell = [&](const Subject& choice) {
    const Placement& at = choice.placement;
    const Blueprint& blueprint = checker.plan.blueprints[choice.type];
    return blueprint.is_tile && !blueprint.stamp && at.x == nullptr && at.y == nullptr &&
           at.size_x->is(1) && at.size_y->is(1) && !at.flags.has(Flag::fill) &&
           !at.flags.has(Flag::border);
  };
  for (const Relation& relation : relations) {
    const Location location = checker.location_of(relation.origin);
    if ((relation.is<GuardPlan>() || relation.place.before) && !checker.plan.catalog.quest) {
      checker.reporter.error(location,
                             std::string(relation.is<GuardPlan>() ? "'guards'" : "'before'") +
                                 " needs a quest, to measure from its start",
                             quest_advice);
    } else if (relation.is<GuardPlan>() && is_mirrored) {
      checker.reporter.error(location, "'guards' cannot go with 'symmetry'",
                             "the mirror image of a lock guards nothing, and may shut the walker "
                             "in; place it from outside the symmetric structure");
    } else if (relation.is<GuardPlan>() && relation.subject.any_choice(std::not_fn(is_one_cell))) {
      checker.reporter.error(location,
                             "'guards' puts a tile on each cell of a cut, so " +
                                 checker.name_of(relation.subject.type) +
                                 " must be a tile of one cell",
                             "leave out its position, size, FILL and BORDER");
    }
    // The subject's own symmetry is left out, as stored definitions may have `guards` there.
    check_quest_keys(relation.relations, is_mirrored, checker);
  }
}

}  // namespace

void check_quest(TypeId root, Checker& checker) {
  const Properties& properties = checker.declarations[root].properties;
  std::optional<Quest>& quest = checker.plan.catalog.quest;
  if (const Node* const block = properties["quest"]) {
    const Properties ends(*block, in_quest, checker.reporter);
    quest.emplace();
    quest->from = read_quest_end(*block, ends, "from", root, checker).value_or(Reference{});
    quest->to = read_quest_end(*block, ends, "to", root, checker).value_or(Reference{});
  }
  for (const Item& item : checker.values.words(properties["allow"])) {
    const std::span<const std::string_view> words = find_key("allow")->words;
    const std::optional<int> choice = checker.values.choice(item.atom, words);
    const std::string_view waived = choice ? words[*choice] : "";
    checker.plan.catalog.allow.add(waived);
    if (waived == "shortcuts") checker.plan.catalog.allow_shortcuts = true;
    if (waived == "stuck" && quest) quest->allow_stuck = true;
    if ((waived == "stuck" || waived == "unexplored") && !quest) {
      checker.reporter.error(item.location,
                             "'allow " + std::string(waived) + "' has no effect here",
                             "it goes with 'quest'");
    } else if (waived == "no_quest" && quest) {
      checker.reporter.error(item.location, "'allow no_quest' has no effect here",
                             "the root has a quest");
    }
  }
}

std::vector<bool> find_mirrored_types(std::span<const TypeId> used, const Checker& checker) {
  std::vector<bool> is_mirrored(checker.declarations.size());
  for (const TypeId type : used) {
    // `used` has each type before all that it makes.
    if (checker.plan.blueprints[type].symmetry != Symmetry::none) is_mirrored[type] = true;
    for (const Declaration::Use& use : checker.declarations[type].uses) {
      if (is_mirrored[type]) is_mirrored[use.type] = true;
    }
  }
  return is_mirrored;
}

void check_play(std::span<const TypeId> used, Checker& checker) {
  const std::vector<TypeId> roots = checker.plan.containment.choices_of(used.front());
  std::vector<TypeId> ledges;
  const std::vector<bool> is_mirrored = find_mirrored_types(used, checker);
  for (const TypeId type : used) {
    check_measures_of_quest(type, type == used.front() || std::ranges::count(roots, type) > 0,
                            checker);
    check_quest_keys(checker.plan.blueprints[type].relations, is_mirrored[type], checker);
    const Tile* const tile = own_tile(type, checker);
    if (tile == nullptr || tile->rule == Rule::none) continue;
    check_rule_is_used(type, checker);
    if (tile->rule == Rule::way) ledges.push_back(type);
  }
  if (ledges.empty()) return;
  LedgeCheck check(std::move(ledges), checker);
  for (const TypeId type : used) check.check_structure(type);
}

void refuse_measures_of_quest(const Formula& formula, Reporter& reporter) {
  if (const Atom* name = first_measure_of_quest(formula)) {
    reporter.error(name->location, in_quotes(name->text) + " needs a quest", quest_advice);
  }
}

}  // namespace mapgen
