// The names that a structure answers to beside its own: by `like`, and by `as`.
#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/check/checker.hpp"

namespace mapgen {
namespace {

void declare_names_in(const Node& node, Checker& checker) {
  for (const Node& property : node.children) {
    const std::string block = lower_case(property.key.text);
    if (block == "layout") declare_names_in(property, checker);
    if (block != "relations" && block != "nodes") continue;
    for (const Node& relation : property.children) {
      declare_names_in(relation, checker);
      for (const Node& key : relation.children) {
        if (key.is_broken || lower_case(key.key.text) != "as") continue;
        const std::optional<Atom> name = checker.values.word(&key);
        if (!name) continue;
        if (!name->is_word() || name->text == "void" || name->text.find(':') != std::string::npos) {
          checker.reporter.error(name->location,
                                 "expected a name of letters, digits and '_', other than 'void'");
          continue;
        }
        Plan& plan = checker.plan;
        const auto [entry, is_new] =
            plan.type_named.try_emplace(name->text, TypeId(plan.catalog.types.size()));
        if (is_new) {
          plan.catalog.types.push_back({name->text});
          checker.declarations.push_back(
              {.node = &checker.given_names.emplace_back(Node{*name}), .is_only_a_name = true});
        }
        plan.catalog.types[entry->second].is_given = true;
      }
    }
  }
}

// Gives the type's base, if it has one.
std::optional<TypeId> find_base(const Declaration& declaration, Checker& checker) {
  const std::optional<Atom> name = checker.values.word(declaration.properties["like"]);
  if (!name) return std::nullopt;
  const std::optional<TypeId> base =
      find_type(name->text, name->location, checker.plan, checker.reporter);
  if (!base || (*base != void_type && !checker.declarations[*base].is_only_a_name)) return base;
  checker.reporter.error(name->location,
                         in_quotes(name->text) + " has no definition to start from");
  return std::nullopt;
}

}  // namespace

void declare_given_names(const Document& document, Checker& checker) {
  for (const auto& structure : document.structures) declare_names_in(*structure.second, checker);
}

void inherit_properties(Checker& checker) {
  std::vector<Declaration>& declarations = checker.declarations;
  std::vector<std::optional<TypeId>> base_of;
  base_of.reserve(declarations.size());
  for (const Declaration& declaration : declarations)
    base_of.push_back(find_base(declaration, checker));

  std::vector<Declaration*> copies;
  for (Declaration& declaration : declarations) {
    const auto type = TypeId(&declaration - declarations.data());
    for (auto base = base_of[type]; base; base = base_of[*base]) {
      const Location location = declaration.properties["like"]->value_location();
      if (*base == type || std::ranges::count(declaration.bases, *base) > 0) {
        checker.reporter.give_up(location, checker.name_of(*base) + " is like itself",
                                 "to change an included structure, give the copy another name");
      }
      if (std::ssize(declaration.bases) == limits::nesting)
        checker.reporter.give_up(location, "'like' nests past the limit of 64");
      declaration.bases.push_back(*base);
    }
    if (base_of[type]) copies.push_back(&declaration);
  }

  // Each base before its copies.
  std::ranges::sort(copies, {},
                    [](const Declaration* copy) { return std::pair(copy->bases.size(), copy); });
  for (Declaration* copy : copies) {
    copy->properties.inherit(declarations[copy->bases.front()].properties);
    checker.reporter.count_term(copy->node->key.location,
                                static_cast<int>(copy->properties.entries().size()));
  }
}

}  // namespace mapgen
