#include "language/check/names.hpp"

#include "base/limits.hpp"
#include "language/syntax/bundled.hpp"
#include "language/terms.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

std::string hint_for_unknown(std::string_view name, const Plan& plan) {
  const std::string definition = '\n' + std::string(name) + ' ';
  for (const std::string_view part : {"tiles", "things", "puzzles", "platforms"}) {
    const BundledDefinition* bundled = find_bundled(part);
    if (bundled != nullptr && bundled->text.find(definition) != std::string_view::npos) {
      return "it is one of the bundled " + std::string(part) + ": add include \"" +
             std::string(part) + '"';
    }
  }
  return suggest_key(name, plan.type_named);
}

// The one tile of the legend that has this glyph.
std::optional<TypeId> find_glyph(const Atom& glyph, const Plan& plan, Reporter& reporter) {
  std::vector<std::string_view> names;
  for (const TileIndex tile : plan.catalog.legend) {
    if (plan.catalog.tiles[tile].glyph == glyph.text)
      names.push_back(plan.catalog.tiles[tile].name);
  }
  if (names.size() == 1) return plan.type_named.find(names.front())->second;
  reporter.error(glyph.location,
                 (names.empty() ? "no tile of this map has" : "several tiles have") +
                     (" the glyph " + in_quotes(glyph.text)),
                 names.empty() ? "" : "write " + list_of(names));
  return std::nullopt;
}

bool compile_argument(const Atom& written, bool is_tile, const FormulaScope& scope,
                      Expression& expression) {
  const std::optional<Atom> atom = scope.word_of(written);
  if (!atom) return false;
  std::optional<Reference> reference = find_reference(*atom, scope.plan, scope.reporter);
  if (!reference) return false;
  if (is_tile && (reference->from_root || reference->names.size() > 1)) {
    scope.reporter.error(atom->location, "this measure takes one tile's name, without ':'");
    return false;
  }
  if (is_tile && scope.plan != nullptr && atom->is_word()) {
    reference->types = find_tile_types(*atom, *scope.plan, scope.reporter);
    if (reference->types.empty()) return false;
  }
  scope.on_reference(*reference, atom->location, is_tile);
  expression.references.push_back(std::move(*reference));
  return true;
}

// For `occurs`. The stamp is only looked for, so the map need never make that structure.
bool compile_stamp(const Atom& written, const FormulaScope& scope, Expression& expression) {
  const std::optional<Atom> name = scope.word_of(written);
  if (!name) return false;
  expression.references.push_back(
      {.text = name->text, .motif = find_motif(*name, scope.plan, scope.reporter)});
  return expression.references.back().motif != nullptr;
}

// Compiles `without` and `width` into the expression's last instruction.
bool compile_options(const FormulaStep& step, bool takes_without, bool takes_width,
                     const FormulaScope& scope, Expression& expression) {
  bool is_sound = true;
  bool has_width = false;
  for (const auto& [option, value] : step.options) {
    const bool is_width = lower_case(option.text) == "width";
    if (!(is_width ? takes_width : takes_without)) {
      scope.reporter.error(
          option.location,
          in_quotes(option.text) + " has no effect on " + in_quotes(step.atom.text),
          is_width ? "it goes with reachable and distance"
                   : "it goes with reachable, distance, steps, and the measures of a quest");
      return false;
    }
    if (!is_width) {
      is_sound = compile_argument(value, false, scope, expression) && is_sound;
      ++expression.instructions.back().without_count;
      continue;
    }
    const std::optional<Term> width =
        value.kind == Token::Kind::param ? scope.number_of(value) : Term{value.number};
    if (!width) return false;
    if (std::exchange(has_width, true) || (width->variable < 0 && width->amount < 1)) {
      scope.reporter.error(value.location, "a walker has one width, of at least 1");
      return false;
    }
    expression.instructions.back().width = *width;
  }
  return is_sound;
}

void refuse_word(const Atom& name, const FormulaScope& scope) {
  const std::string word = lower_case(name.text);
  const bool is_param = scope.plan->number_named.contains(name.text);
  std::string hint = "a param is written " + in_quotes('$' + name.text);
  if (!is_param && measure_row(word) >= 0) {
    hint =
        "a measure belongs in expect or ensure; for a share of the cells, write a count such as 2%";
  } else if (!is_param && (row_named(cell_term_table, word) >= 0 ||
                           row_named(scope.plan->fields, name.text) >= 0)) {
    hint = "it has a value for each cell, and belongs in where, highest, lowest, cost or data";
  }
  scope.reporter.error(name.location, "only numbers and params can stand here", hint);
}

void refuse_cell_term(const Atom& name, const FormulaScope& scope) {
  const Plan& plan = *scope.plan;
  std::vector<std::string_view> names;
  names.reserve(plan.fields.size() + cell_term_table.size());
  for (const FieldPlan& field : plan.fields) names.push_back(field.name);
  for (const CellTermInfo& term : cell_term_table) names.push_back(term.name);
  const std::string text = printable(name.text);
  std::string hint = suggestion(name.text, names);
  if (plan.number_named.contains(name.text)) {
    hint = "a param is written " + in_quotes('$' + name.text);
  } else if (plan.type_named.contains(name.text)) {
    hint = "for how far off it is, write steps(" + text + ") or away(" + text + ')';
  } else if (measure_row(lower_case(name.text)) >= 0) {
    hint = "a measure is of a whole map, and belongs in expect or ensure";
  } else if (hint.empty()) {
    hint = "there are " + list_of(names, "and") + "; for noise, add: field " + text + " { }";
  }
  scope.reporter.error(name.location, in_quotes(name.text) + " has no value at a cell", hint);
}

bool compile_cell_term(const FormulaStep& step, const FormulaScope& scope, Expression& expression) {
  using Argument = CellTermInfo::Argument;
  const Atom& name = step.atom;
  const int field = row_named(scope.plan->fields, name.text);
  const int row = field >= 0 ? -1 : row_named(cell_term_table, lower_case(name.text));
  if (field < 0 && row < 0) {
    refuse_cell_term(name, scope);
    return false;
  }
  const Argument argument = row < 0 ? Argument::none : cell_term_table[row].argument;
  if (step.arguments.size() != (argument == Argument::none ? 0 : 1)) {
    constexpr std::array<std::string_view, 3> forms = {"", "(TILE)", "(NAME)"};
    scope.reporter.error(name.location, "wrong number of names for " + in_quotes(name.text),
                         "write " + printable(name.text).append(forms[static_cast<int>(argument)]));
    return false;
  }
  expression.instructions.push_back({row < 0 ? Operation::field : Operation::cell_term,
                                     row < 0 ? field : row,
                                     static_cast<int>(expression.references.size())});
  return (argument == Argument::none ||
          compile_argument(step.arguments.front(), argument == Argument::tile, scope,
                           expression)) &&
         compile_options(step, row == static_cast<int>(CellTerm::steps_from), false, scope,
                         expression);
}

bool compile_measure(const FormulaStep& step, const FormulaScope& scope, Expression& expression) {
  const Atom& name = step.atom;
  if (!scope.word_of) {
    refuse_word(name, scope);
    return false;
  }
  if (scope.is_of_cells) return compile_cell_term(step, scope, expression);
  std::vector<std::string_view> names;
  for (const MeasureInfo& measure : measure_table()) {
    names.push_back(measure.name);
    if (measure.name != lower_case(name.text)) continue;
    if (std::ssize(step.arguments) != measure.argument_count()) {
      constexpr std::array<std::string_view, 4> forms = {"", "(TILE)", "(NAME)", "(FROM, TO)"};
      scope.reporter.error(
          name.location, "wrong number of names for " + in_quotes(measure.name),
          "write " + std::string(measure.name).append(forms[static_cast<int>(measure.arguments)]));
      return false;
    }
    expression.instructions.push_back({Operation::measure, std::ssize(names) - 1,
                                       static_cast<int>(expression.references.size())});
    bool is_sound = true;
    for (const Atom& argument : step.arguments) {
      if (measure.looks_for_stamp) {
        is_sound = compile_stamp(argument, scope, expression);
        continue;
      }
      const bool is_tile = measure.arguments == MeasureArguments::tile;
      is_sound = compile_argument(argument, is_tile, scope, expression) && is_sound;
    }
    return compile_options(step, measure.walker != Walker::none,
                           measure.walker == Walker::ignores_rules, scope, expression) &&
           is_sound;
  }
  std::string hint = suggestion(name.text, names);
  if (hint.empty() && scope.plan != nullptr && scope.plan->type_named.contains(name.text)) {
    hint = "for how many there are, write count(" + printable(name.text) + ')';
  }
  if (row_named(cell_term_table, lower_case(name.text)) >= 0 && !step.arguments.empty()) {
    hint = "it has a value for each cell; between two things, write distance(FROM, TO)";
  }
  scope.reporter.error(name.location, "unknown measure " + in_quotes(name.text),
                       hint.empty() ? "the measures are " + list_of(names, "and") : hint);
  return false;
}

}  // namespace

std::optional<TypeId> find_type(std::string_view name, Location location, const Plan& plan,
                                Reporter& reporter) {
  const auto found = plan.type_named.find(name);
  if (found != plan.type_named.end()) {
    reporter.note_lookup(name, location);
    return found->second;
  }
  reporter.error(location, "unknown structure " + in_quotes(name), hint_for_unknown(name, plan));
  return std::nullopt;
}

std::vector<TypeId> find_tile_types(const Atom& name, const Plan& plan, Reporter& reporter) {
  const std::optional<TypeId> type = find_type(name.text, name.location, plan, reporter);
  if (!type) return {};
  std::vector<TypeId> choices = plan.containment.choices_of(*type);
  for (const TypeId choice : choices) {
    if (plan.catalog.types[choice].tile >= 0) continue;
    reporter.error(name.location, in_quotes(plan.catalog.types[choice].name) + " is not a tile",
                   "a tile has a glyph or a kind; name one that it paints, or use 'in'");
    return {};
  }
  for (const TypeId copy : plan.containment.types_derived_from(choices)) {
    if (plan.catalog.types[copy].tile >= 0) choices.push_back(copy);
  }
  return choices;
}

std::optional<Reference> find_reference(const Atom& atom, const Plan* plan, Reporter& reporter) {
  Reference reference{atom.text};
  if (atom.is_string()) {
    reference = {'"' + atom.text + '"', false, {}, atom.text};
    if (!is_glyph(atom.text)) {
      reporter.error(atom.location, "expected one character between the quotes",
                     "a structure's name goes without quotes");
      return std::nullopt;
    }
    if (plan == nullptr) return reference;
    const std::optional<TypeId> type = find_glyph(atom, *plan, reporter);
    if (!type) return std::nullopt;
    reference.types = {*type};
    return reference;
  }

  reference.from_root = atom.text.starts_with(':');
  for (std::size_t first = reference.from_root ? 1 : 0; first <= atom.text.size();) {
    const std::size_t end = std::min(atom.text.find(':', first), atom.text.size());
    const std::string& name = reference.names.emplace_back(atom.text, first, end - first);
    if (name.empty() || std::ssize(reference.names) > limits::nesting) {
      reporter.error(atom.location, name.empty() ? "expected a name after each ':'"
                                                 : "this reference nests past the limit of 64");
      return std::nullopt;
    }
    if (plan != nullptr) {
      // A name that came from a param is not in the source here, so the caret marks the whole
      // param.
      const Location location =
          reporter.text(atom.location) != atom.text
              ? atom.location
              : Location{atom.location.file, atom.location.offset + static_cast<int>(first),
                         static_cast<int>(name.size())};
      const std::optional<TypeId> type = find_type(name, location, *plan, reporter);
      if (!type) return std::nullopt;
      reference.types.push_back(*type);
    }
    first = end + 1;
  }
  return reference;
}

std::optional<Expression> compile_formula(const Formula& formula, const FormulaScope& scope) {
  Expression expression{.text = formula.text, .condition_length = formula.condition_length};
  bool is_sound = true;
  for (const FormulaStep& step : formula.steps) {
    if (step.operation == Operation::measure) {
      is_sound = compile_measure(step, scope, expression) && is_sound;
    } else if (step.operation != Operation::param) {
      expression.instructions.push_back({step.operation, step.atom.number});
    } else if (const std::optional<Term> term = scope.number_of(step.atom)) {
      expression.instructions.push_back(term->variable < 0
                                            ? Instruction{Operation::number, term->amount}
                                            : Instruction{Operation::param, term->variable});
    } else {
      is_sound = false;
    }
  }
  if (!is_sound) return std::nullopt;
  return expression;
}

}  // namespace mapgen
