#pragma once

#include <functional>
#include <optional>

#include "base/text.hpp"
#include "language/plan.hpp"
#include "language/syntax/syntax.hpp"

// Turns names into numbers, for definitions and for queries alike. Each function reports what it
// cannot resolve.
namespace mapgen {

// A suggestion from among the keys of a map.
template <typename Named>
std::string suggest_key(std::string_view word, const Named& named) {
  std::vector<std::string_view> keys;
  keys.reserve(named.size());
  for (const auto& entry : named) keys.push_back(entry.first);
  return suggestion(word, keys);
}

std::optional<TypeId> find_type(std::string_view name, Location location, const Plan& plan,
                                Reporter& reporter);
// The tiles' types that a name stands for: one, or those of a one_of, and all that are `like` them.
std::vector<TypeId> find_tile_types(const Atom& name, const Plan& plan, Reporter& reporter);
// Without a plan, the reference has names and no types.
std::optional<Reference> find_reference(const Atom& atom, const Plan* plan, Reporter& reporter);
// The stamp of the structure that it names. Null after a mistake.
std::shared_ptr<const Motif> find_motif(const Atom& name, const Plan* plan, Reporter& reporter);

struct FormulaScope {
  Reporter& reporter;
  const Plan* plan = nullptr;
  std::function<std::optional<Term>(const Atom& param)> number_of;
  // Called on each argument of a measure, to replace a param by its word. Empty to forbid measures.
  std::function<std::optional<Atom>(const Atom& argument)> word_of;
  std::function<void(const Reference& reference, Location location, bool is_tile)> on_reference;
  bool is_of_cells = false;  // its words are fields and cell terms, and not measures
};
std::optional<Expression> compile_formula(const Formula& formula, const FormulaScope& scope);

}  // namespace mapgen
