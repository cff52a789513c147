#include "language/check/checker.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "language/check/names.hpp"

namespace mapgen {
namespace {

struct FlagPair {
  Flag first;
  Flag second;
};
constexpr auto opposite_flags =
    std::to_array<FlagPair>({{Flag::create, Flag::find}, {Flag::relative, Flag::world}});
constexpr auto clashing_flags = std::to_array<FlagPair>({{Flag::create, Flag::find},
                                                         {Flag::relative, Flag::world},
                                                         {Flag::fill, Flag::border},
                                                         {Flag::fill, Flag::extend},
                                                         {Flag::border, Flag::extend}});

std::string name_of_flag(Flag flag) {
  return std::string(flag_table()[static_cast<int>(flag)].name);
}

Placement merged(Placement defaults, Placement overrides) {
  for (const Value* Placement::* field :
       {&Placement::x, &Placement::y, &Placement::size_x, &Placement::size_y}) {
    if (overrides.*field == nullptr) overrides.*field = defaults.*field;
  }
  for (const FlagPair pair : opposite_flags) {
    if (overrides.flags.has(pair.first)) defaults.flags.set(pair.second, false);
    if (overrides.flags.has(pair.second)) defaults.flags.set(pair.first, false);
  }
  overrides.flags.bits |= defaults.flags.bits;
  return overrides;
}

bool is_among(std::span<const std::string_view> words, std::string_view word) {
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view other) { return lower_case(other) == lower_case(word); });
}

}  // namespace

std::string hint_for_misplaced(const Node& unknown, bool is_relation, const Plan& plan) {
  const std::string& key = unknown.key.text;
  if (unknown.has_block && plan.type_named.contains(key)) {
    return "a relation goes inside 'relations { ... }'; or is a '}' missing above?";
  }
  if (!unknown.has_block && (key == "not" || (plan.type_named.contains(key) && is_relation))) {
    return "the members of a list are joined by commas";
  }
  if (lower_case(key) == "nearest") {
    return "for the nearest place, write 'lowest steps(NAME)'; for a route's nearest end, "
           "'to_flags NEAREST'";
  }
  for (const FlagInfo& flag : flag_table()) {
    if (lower_case(flag.name) == lower_case(key))
      return "flags follow the key 'flags', joined by '|'";
  }
  if (find_key(lower_case(key), is_relation ? in_structure | in_root : in_relation) != nullptr) {
    return is_relation ? "it belongs in a structure's definition, not in a relation"
                       : "it belongs in a relation, not in a structure's definition";
  }
  if (lower_case(key) == "width" || lower_case(key) == "height" || lower_case(key) == "size") {
    return "the size is given by 'size_x' and 'size_y'";
  }
  return "";
}

Checker::Checker(const Document& document, const Values::Overrides& overrides, Reporter& messages,
                 Plan& result)
    : reporter(messages), plan(result), values(document, overrides, messages, result) {
  plan.catalog.vias = {{}};
  vias_[{}] = 0;
}

OriginId Checker::origin(Location location) {
  const OriginId index = add_origin(location, reporter, plan);
  locations_[index] = location;
  return index;
}

std::string Checker::name_of(TypeId type) const { return in_quotes(plan.catalog.types[type].name); }

Flags Checker::flags(const Node* node, std::span<const Flag> allowed) {
  std::vector<std::string_view> names;
  for (const Flag flag : allowed) names.push_back(flag_table()[static_cast<int>(flag)].name);
  Flags flags;
  for (const Item& item : values.words(node)) {
    if (is_among(names, item.atom.text)) {
      flags.set(allowed[*values.choice(item.atom, names)]);
      continue;
    }
    const std::string guess = suggestion(item.atom.text, names);
    reporter.error(item.location, "unknown flag " + in_quotes(item.atom.text),
                   guess.empty() ? "the flags here are " + list_of(names, "and") : guess);
  }
  return flags;
}

const Value* Checker::keep(Value value) {
  return value.empty() ? nullptr : &plan.values.emplace_back(std::move(value));
}

const Value* Checker::constant(std::int64_t number, Unit unit) {
  const Value*& kept = constants_[{number, unit}];
  const Term term{number, -1, unit};
  if (kept == nullptr) kept = keep({{{term, term}}});
  return kept;
}

Flags Checker::placement_flags(const Node* node) { return flags(node, find_key("flags")->flags); }

Placement Checker::placement(const Properties& properties) {
  const auto extent = [&](std::string_view key) {
    return keep(values.numbers(
        properties[key], {NumberRule::Form::extent, -NumberRule::widest, NumberRule::widest}));
  };
  return {extent("x"), extent("y"), extent("size_x"), extent("size_y"),
          placement_flags(properties["flags"])};
}

int Checker::tile_set(const TileSet& tiles, Location location) {
  const auto [entry, is_new] =
      sets_.try_emplace({tiles.begin(), tiles.end()}, plan.catalog.tile_sets.size());
  // The standard sets keep their places even where two of them are equal.
  if (is_new || plan.catalog.tile_sets.size() <= thing_set) {
    plan.catalog.tile_sets.push_back(tiles);
  }
  // Plus one, so that the built-in set of things does not lower the limit of release 1.0.
  if (std::ssize(plan.catalog.tile_sets) > limits::tile_sets + 1) {
    reporter.give_up(location, "the definition is past the limit of 256 different sets of tiles");
  }
  return entry->second;
}

void Checker::fill_in_size(Subject& choice, Location location) {
  const Declaration& declaration = declarations[choice.type];
  Placement& placement = choice.placement;
  std::optional<Size> standard = declaration.stamp_size;
  if (standard) {
    const auto agrees = [](const Value* size, int length) {
      return size == nullptr || (!size->has_variables() && !size->has_unit(Unit::percent) &&
                                 !size->has_unit(Unit::relative) && size->lowest() == length &&
                                 size->highest() == length);
    };
    if (!agrees(placement.size_x, standard->width) || !agrees(placement.size_y, standard->height)) {
      const bool is_own = !agrees(declaration.defaults.size_x, standard->width) ||
                          !agrees(declaration.defaults.size_y, standard->height);
      reporter.error(is_own ? declaration.properties["stamp"]->key.location : location,
                     "the stamp of " + name_of(choice.type) + " is " + size_text(*standard) +
                         ", which is not the size given for it",
                     "a stamp is never cropped or stretched: leave size_x and size_y out");
    }
  } else if (declaration.layout_size) {
    standard = declaration.layout_size;
  } else if (plan.blueprints[choice.type].is_tile) {
    standard = Size{1, 1};
  }
  if (placement.size_x == nullptr) {
    placement.size_x = standard ? constant(standard->width) : constant(100, Unit::percent);
  }
  if (placement.size_y == nullptr) {
    placement.size_y = standard ? constant(standard->height) : constant(100, Unit::percent);
  }
}

Subject Checker::subject_via(TypeId type, Placement overrides, std::vector<TypeId>& via,
                             Location location) {
  reporter.count_term(location);
  const Declaration& declaration = declarations[type];
  Subject subject{type, 0, merged(declaration.defaults, overrides)};
  via.push_back(type);
  for (const auto& [option, weight] : declaration.options) {
    subject.options.push_back(subject_via(option, subject.placement, via, location));
    subject.options.back().weight = weight;
  }
  via.pop_back();
  if (!subject.options.empty()) return subject;

  OtherNames names{via, declaration.bases};
  for (const TypeId one_of : via) {
    names.bases.insert(names.bases.end(), declarations[one_of].bases.begin(),
                       declarations[one_of].bases.end());
  }
  const auto [entry, is_new] = vias_.try_emplace(names, plan.catalog.vias.size());
  if (is_new) plan.catalog.vias.push_back(names);
  subject.via = entry->second;
  fill_in_size(subject, location);
  for (const FlagPair pair : clashing_flags) {
    if (subject.placement.flags.has(pair.first) && subject.placement.flags.has(pair.second)) {
      reporter.error(location, name_of(type) + " cannot be both " + name_of_flag(pair.first) +
                                   " and " + name_of_flag(pair.second));
    }
  }
  return subject;
}

Subject Checker::subject(TypeId type, const Placement& overrides, Location location) {
  std::vector<TypeId> via;
  return subject_via(type, overrides, via, location);
}

bool Checker::require_definition(TypeId type, Location location) {
  if (!declarations[type].is_only_a_name) return true;
  reporter.error(location, name_of(type) + " is only a name that 'as' gives, so none can be made",
                 "to add to one that is there, write flags FIND");
  return false;
}

void Checker::note_use(TypeId type, TypeId holder, const StatementSite& site, Location location) {
  require_definition(type, location);
  declarations[site.owner].uses.push_back({type, site.levels, location});
  plan.containment.add(holder, type);
}

std::optional<Subject> Checker::used_subject(const Atom& name, const StatementSite& site) {
  const std::optional<TypeId> type = find_type(name.text, name.location, plan, reporter);
  if (!type) return std::nullopt;
  note_use(*type, site.parent, site, name.location);
  Subject used = subject(*type, {}, name.location);
  used.for_each_choice([&](const Subject& choice) {
    if (plan.blueprints[choice.type].is_thing) resolve_ground(choice.type, site, name.location);
  });
  return used;
}

void Checker::resolve_ground(TypeId thing, const StatementSite& site, Location location) {
  const std::optional<Atom> name = values.word(declarations[thing].properties["ground"]);
  if (!name && !plan.type_named.contains("floor")) {
    reporter.error(location, name_of(thing) + " is a thing, and needs ground under it here",
                   "define a tile 'floor', or give the thing 'ground NAME'");
    return;
  }
  if (name) location = name->location;
  const std::optional<TypeId> type =
      find_type(name ? name->text : "floor", location, plan, reporter);
  if (!type) return;
  note_use(*type, site.parent, site, location);
  auto ground = std::make_unique<Subject>(subject(*type, {}, location));
  if (ground->any_choice(
          [&](const Subject& choice) { return !plan.blueprints[choice.type].is_plain_tile; })) {
    reporter.error(location, name_of(*type) + " cannot be the ground of " + name_of(thing),
                   "ground is a tile that holds nothing, and is no thing itself");
  }
  plan.blueprints[thing].ground = std::move(ground);
}

FormulaScope Checker::formula_scope(std::string_view key, const StatementSite& site) {
  const auto word_of = [this, key](const Atom& argument) {
    const Node node{Atom{.text = std::string(key)}, {Item{argument.location, false, argument}}};
    std::optional<Atom> name = values.word(&node);
    if (name && name->is_string()) {
      reporter.error(name->location, "in a definition, a tile goes by its name");
      name.reset();
    }
    return name;
  };
  const auto on_reference = [this, site](const Reference& reference, Location location,
                                         bool is_tile) {
    mentions.push_back({reference, location, site, is_tile});
  };
  return {reporter, &plan, [this](const Atom& param) { return values.number_of(param); }, word_of,
          on_reference};
}

std::unique_ptr<Expression> Checker::cell_expression(const Formula* formula,
                                                     const StatementSite& site) {
  if (formula == nullptr) return nullptr;
  FormulaScope scope = formula_scope("where", site);
  scope.is_of_cells = true;
  std::optional<Expression> expression = compile_formula(*formula, scope);
  if (!expression) return nullptr;
  for (const Instruction& step : expression->instructions) {
    if (step.operation != Operation::cell_term || !is_side_term(static_cast<int>(step.operand)))
      continue;
    declarations[site.owner].side_terms.emplace_back(CellTerm(step.operand), formula->location);
  }
  return std::make_unique<Expression>(std::move(*expression));
}

std::optional<Reference> Checker::reference(const Atom& name, const StatementSite& site) {
  Atom word = name;
  word.kind = Token::Kind::word;
  std::optional<Reference> reference = find_reference(word, &plan, reporter);
  if (reference) mentions.push_back({*reference, name.location, site});
  return reference;
}

}  // namespace mapgen
