#include "language/check/levels.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

// Whether the value uses $level, directly or through variables, which each use only earlier ones.
bool depends_on_level(const Value& value, const Plan& plan) {
  std::vector<bool> varies;
  const auto term_varies = [&](Term term) { return term.variable >= 0 && varies[term.variable]; };
  const auto span_varies = [&](const Span& span) {
    return term_varies(span.low) || term_varies(span.high) || term_varies(span.step);
  };
  const auto step_varies = [&](const Instruction& step) {
    return step.operation == Operation::param && varies[step.operand];
  };
  for (const Variable& variable : plan.variables) {
    varies.push_back(varies.empty() || std::ranges::any_of(variable.drawn.spans, span_varies) ||
                     std::ranges::any_of(variable.formula.instructions, step_varies));
  }
  return std::ranges::any_of(value.spans, span_varies);
}

bool uses_quest(const Check& check) {
  return std::ranges::any_of(check.expression.instructions, [](const Instruction& instruction) {
    return instruction.operation == Operation::measure &&
           measure_table()[instruction.operand].walker == Walker::plays_quest;
  });
}

}  // namespace

bool mentions_levels(const Document& document) {
  return std::ranges::any_of(document.structures, [](const auto& structure) {
    return std::ranges::any_of(structure.second->children, [](const Node& property) {
      return lower_case(property.key.text) == "levels";
    });
  });
}

void check_levels(std::span<const TypeId> used, Checker& checker) {
  Plan& plan = checker.plan;
  const Node* node = checker.declarations[used.front()].properties["levels"];
  if (node == nullptr) return;
  plan.catalog.levels = checker.values.numbers(node, {NumberRule::Form::plain, 1, limits::levels});
  if (depends_on_level(plan.catalog.levels, plan)) {
    checker.reporter.error(node->value_location(), "the number of levels cannot depend on $level");
  }
  for (const TypeId type : used) {
    const LayoutInfo* layout = checker.declarations[type].layout;
    if (layout == nullptr || layout->name != "rogue36") continue;
    checker.reporter.error(node->key.location, "'levels' cannot go with the layout rogue36",
                           "it draws from the seed alone, so every level would be the same");
  }
  std::vector<Check>& ensures = plan.blueprints[used.front()].ensures;
  std::ranges::copy_if(ensures, std::back_inserter(plan.stack_ensures), uses_quest);
  std::erase_if(ensures, uses_quest);
}

std::unique_ptr<Reference> check_below(const Node* node, const StatementSite& site,
                                       Checker& checker) {
  std::optional<Atom> name = checker.values.word(node);
  if (!name) return nullptr;
  if (!checker.plan.has_level_variable) {
    checker.reporter.error(node->key.location, "'below' has no effect here",
                           "it looks at the level above: give the root 'levels N'");
  }
  if (!name->text.starts_with(':')) name->text.insert(0, ":");
  std::optional<Reference> reference = checker.reference(*name, site);
  return reference ? std::make_unique<Reference>(std::move(*reference)) : nullptr;
}

}  // namespace mapgen
