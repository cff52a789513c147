// What a structure says of itself: its tile, defaults, ids, data and options.
#include <algorithm>

#include "base/limits.hpp"
#include "language/check/checker.hpp"
#include "language/check/graph/graph.hpp"
#include "language/check/names.hpp"

namespace mapgen {
namespace {

constexpr NumberRule id_rule{NumberRule::Form::plain, 0, 0xffffffff};

// Proclib's example gives meaning to the first four values of id_1.
std::optional<Tile> tile_of_id(const Value& id) {
  if (id.empty() || id.has_variables() || id.lowest() != id.highest()) return std::nullopt;
  constexpr std::array<Kind, 4> kinds = {Kind::floor, Kind::floor, Kind::wall, Kind::door};
  if (id.lowest() < 1 || id.lowest() > 4) return std::nullopt;
  return Tile{"", std::string(1, ",.#+"[id.lowest() - 1]), std::nullopt, kinds[id.lowest() - 1]};
}

std::string initial_of(std::string_view name) {
  const char32_t initial = take_character(name);
  return is_single_column(initial) ? to_utf8(initial) : "?";
}

Tile check_tile(const StructureType& type, const Properties& properties, Checker& checker) {
  Tile tile = tile_of_id(type.id_1).value_or(Tile{"", initial_of(type.name), {}, Kind::floor});
  tile.name = type.name;
  const auto kind = checker.values.fixed_word(properties["kind"]);
  if (kind && (Kind(*kind + 1) != tile.kind || !tile_of_id(type.id_1))) {
    tile.kind = Kind(*kind + 1);
    tile.glyph = tile.kind == Kind::obstacle ? initial_of(type.name) : std::string(1, ".+#"[*kind]);
  }
  if (const std::optional<Atom> glyph = checker.values.word(properties["glyph"])) {
    tile.glyph = glyph->text;
    if (!is_glyph(glyph->text)) {
      checker.reporter.error(glyph->location, "a glyph is one printable character, one column wide",
                             "wide characters and most emoji would push the map's rows apart");
    }
  }
  if (const std::optional<Atom> color = checker.values.word(properties["color"])) {
    tile.color = parse_color(color->text);
    if (!tile.color) {
      checker.reporter.error(color->location, "unknown color " + in_quotes(color->text),
                             "write \"#rrggbb\", or " + list_of(color_names()));
    }
  }
  return tile;
}

void check_options(TypeId type, Checker& checker) {
  Declaration& declaration = checker.declarations[type];
  const Node& one_of = *declaration.properties["one_of"];
  for (const auto& entry : declaration.properties.entries()) {
    if (find_key(entry.first, beside_one_of) != nullptr) continue;
    checker.reporter.error(entry.second->key.location,
                           in_quotes(entry.first) + " has no effect beside one_of",
                           "each copy is one of the options: give it to them");
  }
  bool has_weight = false;
  for (const Item& item : checker.values.expanded(one_of.items)) {
    if (!item.atom.is_word() || item.is_negated || item.high != nullptr) {
      checker.reporter.error(item.location, "expected a structure's name, and perhaps a weight");
      continue;
    }
    const Value weight =
        item.weight == nullptr
            ? Value::of(1)
            : checker.values.numbers(std::array{Item{item.weight->location, false, *item.weight}},
                                     {NumberRule::Form::plain, 0, 1'000'000'000});
    const auto option =
        find_type(item.atom.text, item.atom.location, checker.plan, checker.reporter);
    has_weight =
        has_weight || !option || weight.empty() || weight.has_variables() || weight.highest() > 0;
    if (!option || !checker.require_definition(*option, item.atom.location)) continue;
    declaration.options.emplace_back(*option, checker.keep(weight));
    declaration.uses.push_back({*option, 1, item.atom.location});
    checker.plan.containment.add_option(type, *option);
  }
  if (!has_weight && !declaration.options.empty()) {
    checker.reporter.error(one_of.value_location(),
                           "every weight is 0, so there is nothing to pick");
  }
}

const LayoutInfo* find_layout(const Node* node, Checker& checker) {
  std::vector<std::string_view> names;
  for (const LayoutInfo& layout : layout_table()) names.push_back(layout.name);
  const std::optional<int> row = checker.values.choice(node, names);
  return row ? &layout_table()[*row] : nullptr;
}

// What follows from THING and from `like`, once it is known whether this is a tile.
void declare_thing(TypeId type, Checker& checker) {
  const Declaration& declaration = checker.declarations[type];
  const Properties& properties = declaration.properties;
  Blueprint& blueprint = checker.plan.blueprints[type];
  const bool says_thing = declaration.defaults.flags.has(Flag::thing);
  blueprint.is_thing = says_thing && blueprint.is_tile && !blueprint.has_contents;
  if (says_thing && !blueprint.is_thing) {
    checker.reporter.error(properties["flags"]->value_location(), "THING has no effect here",
                           "a thing is a tile, with a glyph or a kind, and holds nothing");
  } else if (!says_thing && properties["ground"] != nullptr) {
    checker.reporter.error(properties["ground"]->key.location, "'ground' has no effect here",
                           "it goes with flags THING");
  }
  if (!blueprint.is_tile) return;
  blueprint.is_plain_tile &= !blueprint.is_thing;
  Catalog& catalog = checker.plan.catalog;
  Tile& tile = catalog.tiles[catalog.types[type].tile];
  tile.is_thing = blueprint.is_thing;
  for (const TypeId base : declaration.bases) tile.also.push_back(catalog.types[base].name);
}

void declare(TypeId type, Checker& checker) {
  Plan& plan = checker.plan;
  Declaration& declaration = checker.declarations[type];
  const Properties& properties = declaration.properties;
  declaration.defaults = checker.placement(properties);
  Blueprint& blueprint = plan.blueprints[type];
  blueprint.origin = checker.origin(declaration.node->key.location);
  if (properties["one_of"] != nullptr) {
    check_options(type, checker);
    return;
  }

  StructureType& description = plan.catalog.types[type];
  description.id_1 = checker.values.numbers(properties["id_1"], id_rule);
  description.id_2 = checker.values.numbers(properties["id_2"], id_rule);
  description.is_stamp = properties["stamp"] != nullptr;
  declare_stamp(declaration, checker);
  declaration.layout = find_layout(properties["layout"], checker);

  const auto has = [&](std::string_view key) { return properties[key] != nullptr; };
  blueprint.has_contents = has("relations") || has("layout") || has("stamp") || has("rewrite");
  blueprint.is_tile =
      has("glyph") || has("kind") || ((has("id_1") || has("id_2")) && !blueprint.has_contents);
  blueprint.is_plain_tile =
      blueprint.is_tile && !blueprint.has_contents && !has("ensure") && !has("attempts");
  if (blueprint.is_tile) {
    if (std::ssize(plan.catalog.tiles) > limits::tiles) {
      checker.reporter.give_up(declaration.node->key.location,
                               "the definition is past the limit of 65,535 tiles");
    }
    description.tile = static_cast<int>(plan.catalog.tiles.size());
    blueprint.kind =
        plan.catalog.tiles.emplace_back(check_tile(description, properties, checker)).kind;
  } else if (has("color")) {
    checker.reporter.error(properties["color"]->key.location, "'color' has no effect here",
                           "only a tile is painted: give this a glyph or a kind");
  }
}

void refuse_idle_flags(TypeId type, Checker& checker) {
  const Declaration& declaration = checker.declarations[type];
  const Blueprint& blueprint = checker.plan.blueprints[type];
  const Node* flags = declaration.properties["flags"];
  if (declaration.defaults.flags.has(Flag::deal) && declaration.properties["one_of"] == nullptr) {
    checker.reporter.error(flags->value_location(), "DEAL has no effect here",
                           "it deals the options of a one_of");
  }
  if (declaration.defaults.flags.has(Flag::sealed) && blueprint.is_tile &&
      !blueprint.has_contents) {
    checker.reporter.error(flags->value_location(), "SEALED has no effect here",
                           "it keeps the outline of a room: give it to what holds this tile");
  }
}

void add_standard_sets(Checker& checker) {
  const auto add = [&](auto is_member) {
    TileSet set;
    for (const Tile& tile : checker.plan.catalog.tiles) set.push_back(is_member(tile) ? 1 : 0);
    checker.tile_set(set, {});
  };
  add([](const Tile& tile) { return tile.walkable(); });
  add([](const Tile& tile) { return tile.kind == Kind::door; });
  add([](const Tile& tile) { return tile.kind == Kind::wall; });
  add([](const Tile& tile) { return tile.walkable() || tile.kind == Kind::none; });
  add([](const Tile& tile) { return tile.is_thing; });
}

// Runs a stage on one structure, and records the variables that it adds as that structure's.
template <typename Stage>
void run_stage(TypeId type, Checker& checker, Stage stage) {
  auto variable = static_cast<int>(checker.plan.variables.size());
  stage();
  for (; variable < std::ssize(checker.plan.variables); ++variable) {
    checker.declarations[type].variables.push_back(variable);
    checker.plan.variables[variable].is_used = false;
  }
}

}  // namespace

void declare_structures(const Document& document, Checker& checker) {
  Plan& plan = checker.plan;
  plan.catalog.types = {{"void", 0}};
  plan.catalog.tiles = {{}};
  plan.type_named["void"] = void_type;
  checker.declarations.resize(1);
  if (std::ssize(document.structures) > limits::defined_structures) {
    checker.reporter.error("the definition is past the limit of 500,000 structures");
    throw GiveUp{};
  }
  for (const auto& [name, node] : document.structures) {
    if (!plan.type_named.try_emplace(name, TypeId(plan.catalog.types.size())).second) {
      checker.reporter.error(node->key.location, "'void' is the name of an unpainted cell",
                             "choose another name");
      continue;
    }
    plan.catalog.types.push_back({name});
    checker.declarations.push_back({node});
  }
  declare_given_names(document, checker);
  for (Declaration& declaration : std::span(checker.declarations).subspan(1)) {
    declaration.properties =
        Properties(*declaration.node, in_structure | in_root, checker.reporter,
                   [&](const Node& unknown) { return hint_for_misplaced(unknown, false, plan); });
  }
  inherit_properties(checker);
  const auto count = static_cast<int>(checker.declarations.size());
  plan.blueprints.resize(count);
  plan.blueprints.front().is_tile = true;
  plan.blueprints.front().is_plain_tile = true;
  plan.containment.reset(count);
  for (int type = 1; type < count; ++type)
    run_stage(TypeId(type), checker, [&] {
      declare(TypeId(type), checker);
      declare_thing(TypeId(type), checker);
      refuse_idle_flags(TypeId(type), checker);
    });
  for (int type = 1; type < count; ++type) {
    const std::vector<TypeId>& bases = checker.declarations[type].bases;
    if (!bases.empty()) plan.containment.add_base(TypeId(type), bases.front());
  }
  add_standard_sets(checker);
}

std::vector<Check> check_expressions(std::string_view key, TypeId type, Checker& checker) {
  const FormulaScope scope = checker.formula_scope(key, {type, type});
  std::vector<Check> checks;
  for (const Node* node : checker.declarations[type].properties.all(key)) {
    if (std::optional<Expression> expression = compile_formula(*node->formula, scope)) {
      checks.push_back({std::move(*expression), checker.reporter.origin(node->key.location)});
    }
  }
  return checks;
}

void check_sizes_and_stamps(Checker& checker) {
  const auto count = static_cast<int>(checker.declarations.size());
  for (int type = 1; type < count; ++type) {
    if (checker.declarations[type].layout == nullptr) continue;
    if (checker.declarations[type].layout->is_graph) {
      declare_graph(TypeId(type), checker);
      continue;
    }
    run_stage(TypeId(type), checker, [&] { check_layout_settings(TypeId(type), checker); });
  }
  for (int type = 1; type < count; ++type) {
    if (!checker.declarations[type].stamp_size) continue;
    checker.plan.blueprints[type].stamp = check_stamp(TypeId(type), checker);
  }
}

void check_contents(TypeId type, Checker& checker) {
  const Declaration& declaration = checker.declarations[type];
  if (declaration.properties["one_of"] != nullptr) return;
  Blueprint& blueprint = checker.plan.blueprints[type];
  run_stage(type, checker, [&] {
    if (blueprint.layout) check_layout_roles(type, checker);
    if (blueprint.graph) check_graph(type, checker);
    if (declaration.properties["rewrite"] != nullptr)
      blueprint.rewrite = check_rewrite(type, checker);
    check_data(type, checker);
    check_symmetry(type, checker);
    blueprint.relations =
        check_relations(declaration.properties.all("relations"), {type, type}, checker);
    blueprint.ensures = check_expressions("ensure", type, checker);
    blueprint.attempts = checker.values.numbers(declaration.properties["attempts"],
                                                {NumberRule::Form::plain, 1, 1'000'000'000});
    if (blueprint.attempts.empty() && !blueprint.ensures.empty()) {
      blueprint.attempts = Value::of(standard_attempts);
    }
  });
}

}  // namespace mapgen
