#include "language/check/root.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/check/gravity.hpp"
#include "language/check/levels.hpp"
#include "language/check/names.hpp"
#include "language/check/play_rules.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

void read_root_keys(TypeId root, Checker& checker) {
  Plan& plan = checker.plan;
  const Properties& properties = checker.declarations[root].properties;
  Topology& topology = plan.catalog.topology;
  const Value moves = checker.values.numbers(properties["moves"], {NumberRule::Form::plain, 0, 99});
  if (!moves.empty()) {
    topology.moves = moves.has_variables() ? 0 : static_cast<int>(moves.lowest());
    if ((topology.moves != 4 && topology.moves != 8) || moves.highest() != topology.moves) {
      checker.reporter.error(properties["moves"]->value_location(), "moves is 4 or 8");
    }
  }
  const int wrap = checker.values.fixed_word(properties["wrap"]).value_or(0);
  topology.wrap_x = (wrap & 1) != 0;
  topology.wrap_y = (wrap & 2) != 0;
  check_quest(root, checker);
  plan.expectations = check_expressions("expect", root, checker);
  check_gravity(root, checker);
}

void refuse_placement(const Declaration& root, Checker& checker) {
  for (const std::string_view key : {"x", "y"}) {
    if (const Node* position = root.properties[key]) {
      checker.reporter.error(position->key.location, in_quotes(key) + " has no effect on the root");
    }
  }
  for (const Flag flag : {Flag::find, Flag::fill, Flag::border, Flag::extend, Flag::unique,
                          Flag::optional, Flag::overlap}) {
    if (!root.defaults.flags.has(flag)) continue;
    checker.reporter.error(root.properties["flags"]->value_location(),
                           "flags that place a structure have no effect on the root",
                           "give them to a relation, as in relations { floor { flags FILL } }");
  }
}

// The variables' values when every drawn param is at its lowest, or at its highest.
std::vector<std::int64_t> extreme_variables(const Plan& plan, bool highest, std::int64_t level) {
  std::vector<std::int64_t> numbers;
  if (plan.has_level_variable) numbers.push_back(level);
  for (const Variable& variable : std::span(plan.variables).subspan(numbers.size())) {
    std::int64_t number = variable.drawn.empty() ? variable.formula.evaluate(numbers).value_or(0)
                                                 : variable.drawn.spans.front().low.in(numbers);
    for (const Span& span : variable.drawn.spans) {
      number = highest ? std::max(number, span.high.in(numbers))
                       : std::min(number, span.low.in(numbers));
    }
    numbers.push_back(number);
  }
  return numbers;
}

// 1 outside a stack.
std::int64_t most_levels(const Plan& plan) {
  std::int64_t most = 1;
  for (const Span& span : plan.catalog.levels.spans) {
    most = std::max(most, span.high.in(extreme_variables(plan, true, 1)));
  }
  return std::min<std::int64_t>(most, limits::levels);
}

// 0 after a mistake.
std::int64_t largest_side(const Value& side, TypeId type, std::string_view key, Checker& checker) {
  const Declaration& declaration = checker.declarations[type];
  const Node* given = declaration.properties[key];
  const Location location =
      given != nullptr ? given->value_location() : declaration.node->key.location;
  if (side.has_unit(Unit::percent) || side.has_unit(Unit::relative)) {
    checker.reporter.error(
        location, "the map needs a size in cells",
        "give " + checker.name_of(type) + " size_x and size_y, or pass --size WxH");
    return 0;
  }
  std::int64_t largest = side.has_variables() ? 0 : side.highest();
  for (const bool highest : {false, true}) {
    if (!side.has_variables()) break;
    const std::vector<std::int64_t> variables =
        extreme_variables(checker.plan, highest, highest ? most_levels(checker.plan) : 1);
    for (const Span& span : side.spans) {
      largest = std::max({largest, span.low.in(variables), span.high.in(variables)});
    }
  }
  if (largest < 1) checker.reporter.error(location, "a side of the map is at least 1");
  return largest;
}

void find_largest_size(TypeId root, const LoadOptions& options, Checker& checker) {
  Plan& plan = checker.plan;
  const Location location = checker.declarations[root].node->key.location;
  Placement overrides;
  if (options.size) {
    overrides.size_x = checker.keep(Value::of(options.size->width));
    overrides.size_y = checker.keep(Value::of(options.size->height));
    plan.fingerprint = derive(derive(plan.fingerprint, options.size->width), options.size->height);
  }
  plan.root = checker.subject(root, overrides, location);
  // A size with a mistake in it was dropped, and would be reported again as missing.
  if (checker.reporter.error_count() > 0) return;
  plan.root.for_each_choice([&](const Subject& choice) {
    const TypeId type = choice.type == 0 ? root : choice.type;
    std::int64_t width = largest_side(*choice.placement.size_x, type, "size_x", checker);
    std::int64_t height = largest_side(*choice.placement.size_y, type, "size_y", checker);
    if (plan.blueprints[type].stamp && choice.placement.flags.has(Flag::rotate)) {
      width = height = std::max(width, height);
    }
    try {
      if (width > 0 && height > 0) check_map_size(width, height);
      plan.most_levels = static_cast<int>(most_levels(plan));
      if (width * height * plan.most_levels > limits::map_cells) {
        throw Error("the levels together are past the limit of 2^28 cells");
      }
      plan.largest_size = {std::max(plan.largest_size.width, static_cast<int>(width)),
                           std::max(plan.largest_size.height, static_cast<int>(height))};
    } catch (const Error& error) {
      checker.reporter.error(location, error.what());
    }
  });
}

// Whether an expression reads nothing but `width` and `height`, and fails at this size.
bool rules_out(Expression expression, Size size) {
  bool reads_size = false;
  for (Instruction& step : expression.instructions) {
    if (step.operation == Operation::param) return false;
    if (step.operation != Operation::measure) continue;
    const std::string_view name = measure_table()[step.operand].name;
    if (name != "width" && name != "height") return false;
    step = {Operation::number, name == "width" ? size.width : size.height};
    reads_size = true;
  }
  return reads_size && !holds(expression.evaluate(Variables{}));
}

}  // namespace

std::optional<TypeId> choose_root(const LoadOptions& options, Checker& checker) {
  const Plan& plan = checker.plan;
  const auto named = plan.type_named.find(options.root.empty() ? "map" : options.root);
  if (named != plan.type_named.end() && named->second != 0) return named->second;
  if (!options.root.empty()) {
    checker.reporter.error("there is no structure " + in_quotes(options.root) + " to be the root",
                           suggest_key(options.root, plan.type_named));
    return std::nullopt;
  }

  std::vector<bool> is_used(checker.declarations.size());
  for (const Declaration& declaration : checker.declarations) {
    for (const Declaration::Use& use : declaration.uses) is_used[use.type] = true;
    for (const TypeId base : declaration.bases) is_used[base] = true;
  }
  std::vector<std::string_view> names;
  for (const auto& [name, type] : plan.type_named) {
    const Properties& properties = checker.declarations[type].properties;
    if (!is_used[type] && (properties["relations"] != nullptr || properties["layout"] != nullptr)) {
      names.push_back(name);
    }
  }
  if (names.size() == 1) return plan.type_named.find(names.front())->second;
  if (!options.root_optional && checker.reporter.error_count() == 0) {
    constexpr std::size_t most_listed = 8;
    names.resize(std::min(names.size(), most_listed));
    checker.reporter.error(
        names.empty() ? "there is no map here" : "the root could be " + list_of(names),
        "name a structure 'map', or choose one with --root");
  }
  return std::nullopt;
}

void check_root(std::span<const TypeId> used, const LoadOptions& options, Checker& checker) {
  Plan& plan = checker.plan;
  const TypeId root = used.front();
  plan.fingerprint = derive(plan.fingerprint, fnv1a(plan.catalog.types[root].name));
  read_root_keys(root, checker);
  check_levels(used, checker);
  // A root that is not called `map` may be placed by a file that includes this one.
  if (plan.catalog.types[root].name == "map") refuse_placement(checker.declarations[root], checker);
  const std::vector<std::string_view> root_keys = keys_that_stand(in_root);
  plan.catalog.legend = {0};
  for (const TypeId type : used) {
    const Declaration& declaration = checker.declarations[type];
    for (const int variable : declaration.variables) plan.variables[variable].is_used = true;
    plan.has_things |= plan.blueprints[type].is_thing;
    const int tile = plan.catalog.types[type].tile;
    if (tile > 0) plan.catalog.legend.push_back(static_cast<TileIndex>(tile));
    for (const std::string_view key : root_keys) {
      if (type == root || declaration.properties[key] == nullptr) continue;
      checker.reporter.error(declaration.properties[key]->key.location,
                             in_quotes(key) + " has an effect only on the root",
                             key == "expect"
                                 ? "move it to " + checker.name_of(root) + ", or write 'ensure'"
                                 : "move it to " + checker.name_of(root));
    }
  }
  std::sort(plan.catalog.legend.begin(), plan.catalog.legend.end());
  for (const TileIndex tile : plan.catalog.legend) {
    const Tile& shown = plan.catalog.tiles[tile];
    if (shown.rule != Rule::none && !shown.is_thing) plan.ground_with_rules.push_back(tile);
  }
  check_symmetric_rules(used, checker);
  find_largest_size(root, options, checker);
}

void refuse_unwanted_size(TypeId root, Size size, Checker& checker) {
  for (const Check& check : checker.plan.blueprints[root].ensures) {
    if (!rules_out(check.expression, size)) continue;
    for (const Node* line : checker.declarations[root].properties.all("ensure")) {
      if (checker.reporter.origin(line->key.location).line != check.origin.line) continue;
      checker.reporter.error(
          line->key.location,
          "a map of " + size_text(size) + " can never meet 'ensure " + check.expression.text + "'",
          "choose a size that does");
      break;
    }
  }
}

}  // namespace mapgen
