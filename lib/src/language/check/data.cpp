#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "language/check/checker.hpp"

namespace mapgen {
namespace {

// The value's cell expression, if it is one pair of brackets with a term in it; or else null.
const Formula* cell_formula_of(const Node& node) {
  const Item& item = node.items.front();
  const Formula* formula = item.atom.formula.get();
  const bool is_alone = node.items.size() == 1 && item.high == nullptr && !item.is_negated &&
                        item.atom.sign == 0 && !item.atom.is_percent;
  const auto is_word = [](const FormulaStep& step) { return step.operation == Operation::measure; };
  return is_alone && formula != nullptr && std::ranges::any_of(formula->steps, is_word) ? formula
                                                                                        : nullptr;
}

std::map<std::string_view, const Node*> entries_of(const Node& block, Reporter& reporter) {
  std::map<std::string_view, const Node*> nodes;
  for (const Node& node : block.children) {
    if (node.is_broken) continue;
    if (node.items.empty() || node.has_block) {
      reporter.error(node.key.location, in_quotes(node.key.text) + " needs a value",
                     "data holds strings, numbers and ranges");
    } else if (!nodes.try_emplace(node.key.text, &node).second) {
      reporter.error(node.key.location, in_quotes(node.key.text) + " is given twice");
    }
  }
  return nodes;
}

}  // namespace

void check_data(TypeId type, Checker& checker) {
  const Declaration& declaration = checker.declarations[type];
  std::map<std::string_view, const Node*> nodes;
  for (const Node* block : declaration.properties.all("data")) {
    if (!declaration.bases.empty())
      checker.reporter.count_term(block->key.location, static_cast<int>(block->children.size()));
    for (const auto& [key, node] : entries_of(*block, checker.reporter)) nodes[key] = node;
  }
  for (const auto& [key, node] : nodes) {
    const Formula* formula = cell_formula_of(*node);
    if (formula == nullptr) {
      if (std::optional<Entry> entry = checker.values.entry(*node))
        checker.plan.catalog.types[type].data.push_back(*entry);
      continue;
    }
    const std::size_t earlier = checker.mentions.size();
    const std::unique_ptr<Expression> value = checker.cell_expression(formula, {type, type});
    if (!value) continue;
    for (Mention& mention : std::span(checker.mentions).subspan(earlier))
      mention.reference.from_root = true;
    for (Reference& reference : value->references) reference.from_root = true;
    checker.plan.blueprints[type].computed_data.push_back({std::string(key), std::move(*value)});
  }
}

}  // namespace mapgen
