#include "language/check/checker.hpp"

namespace mapgen {

void check_symmetry(TypeId type, Checker& checker) {
  const Declaration& declaration = checker.declarations[type];
  const Node* node = declaration.properties["symmetry"];
  Blueprint& blueprint = checker.plan.blueprints[type];
  blueprint.symmetry = Symmetry(checker.values.fixed_word(node).value_or(0));
  if (blueprint.symmetry == Symmetry::none) return;
  if (declaration.layout_size) {
    checker.reporter.error(
        node->key.location,
        "'symmetry' cannot go with layout " + std::string(declaration.layout->name),
        "that layout has a size of its own, and cannot be halved; put it in a structure inside "
        "this one");
  }
}

void check_symmetric_rules(std::span<const TypeId> used, Checker& checker) {
  // `used` has each type before all that it makes.
  std::vector<const Node*> symmetry_around(checker.declarations.size());
  for (const TypeId type : used) {
    const Declaration& declaration = checker.declarations[type];
    const Node*& symmetry = symmetry_around[type];
    if (checker.plan.blueprints[type].symmetry != Symmetry::none)
      symmetry = declaration.properties["symmetry"];
    if (symmetry == nullptr) continue;
    for (const Declaration::Use& use : declaration.uses) symmetry_around[use.type] = symmetry;
    if (const Node* way = declaration.properties["way"]) {
      checker.reporter.error(symmetry->key.location,
                             "the ledge " + checker.name_of(type) + " cannot be mirrored",
                             "its 'way' at " + checker.reporter.where(way->key.location) +
                                 " would not turn with it; place it from outside this structure");
    }
  }
}

}  // namespace mapgen
