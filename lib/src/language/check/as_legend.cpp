#include "language/check/as_legend.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/check/root.hpp"
#include "language/keys.hpp"

namespace mapgen {
namespace {

// A legend's root may have no relations, so choose_root() can miss it. Finds it by the keys that
// only a root has.
std::optional<TypeId> find_legend_root(Checker& checker) {
  std::optional<TypeId> root;
  const std::vector<std::string_view> keys = keys_that_stand(in_root);
  for (int type = 1; type < std::ssize(checker.declarations); ++type) {
    const Declaration& declaration = checker.declarations[type];
    const auto is_given = [&](std::string_view key) {
      return declaration.properties[key] != nullptr;
    };
    if (std::ranges::none_of(keys, is_given)) continue;
    if (root) {
      checker.reporter.error(declaration.node->key.location,
                             "the legend's root could be this or " + checker.name_of(*root),
                             "name one of them 'map'");
    }
    root = TypeId(type);
  }
  return root;
}

void refuse_drawn_params(TypeId root, Checker& checker) {
  const auto is_drawn = [](const Instruction& instruction) {
    return instruction.operation == Operation::param || instruction.width.variable >= 0;
  };
  for (const Check& check : checker.plan.expectations) {
    if (std::ranges::none_of(check.expression.instructions, is_drawn)) continue;
    checker.reporter.error(checker.declarations[root].node->key.location,
                           "a map that is read has no drawn params, and " +
                               in_quotes(check.expression.text) + " uses one",
                           "give the param one value");
  }
}

void read_legend_root(TypeId root, std::vector<TypeId> used, Checker& checker, MapLegend& legend) {
  const Plan& plan = checker.plan;
  const Properties& properties = checker.declarations[root].properties;
  std::erase(used, root);
  used.insert(used.begin(), root);
  LoadOptions options;
  if (properties["stamp"] == nullptr) options.size = Size{1, 1};
  check_root(used, options, checker);
  refuse_drawn_params(root, checker);
  if (properties["ensure"] != nullptr && !plan.blueprints[root].has_contents) {
    checker.reporter.error(properties["ensure"]->key.location,
                           "'ensure' has no effect on a map that is read", "write 'expect'");
  }
  if (properties["moves"] != nullptr) legend.moves = plan.catalog.topology.moves;
  if (properties["wrap"] != nullptr) legend.wrap = plan.catalog.topology;
  legend.quest = plan.catalog.quest;
  legend.gravity = plan.catalog.gravity;
  legend.allow = plan.catalog.allow;
  legend.expectations = plan.expectations;
}

}  // namespace

bool is_root_of_legend(TypeId root, const Checker& checker) {
  const Properties& properties = checker.declarations[root].properties;
  return properties["quest"] != nullptr && !checker.plan.blueprints[root].has_contents &&
         properties["size_x"] == nullptr && properties["size_y"] == nullptr;
}

MapLegend check_as_legend(std::optional<TypeId> root, const std::vector<TypeId>& used,
                          Checker& checker) {
  Catalog& catalog = checker.plan.catalog;
  MapLegend legend{catalog.definition};
  std::vector<TypeId> tiles;
  for (int type = 1; type < std::ssize(catalog.types); ++type) {
    const StructureType& described = catalog.types[type];
    legend.names.insert(described.name);
    if (described.tile <= 0) {
      if (checker.declarations[type].properties["one_of"] == nullptr)
        legend.rooms.insert(lower_case(described.name));
      continue;
    }
    tiles.push_back(TypeId(type));
    legend.entries.push_back(
        {.numbers = described.id_1.has_variables() ? Value{} : described.id_1,
         .is_included = checker.declarations[type].node->key.location.file != 0,
         .is_made = root && std::ranges::count(used, TypeId(type)) > 0});
  }
  if (!root) root = find_legend_root(checker);
  if (root) read_legend_root(*root, tiles, checker, legend);
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    legend.entries[index].tile = catalog.tiles[catalog.types[tiles[index]].tile];
  }
  return legend;
}

}  // namespace mapgen
