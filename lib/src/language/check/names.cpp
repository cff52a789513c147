#include "language/check/names.hpp"

#include "base/limits.hpp"
#include "language/syntax/bundled.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

std::string hint_for_unknown(std::string_view name, const Plan& plan) {
  const std::string definition = '\n' + std::string(name) + ' ';
  if (find_bundled("tiles")->text.find(definition) != std::string_view::npos) {
    return "it is one of the bundled tiles: add include \"tiles\"";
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

bool compile_measure(const FormulaStep& step, const FormulaScope& scope, Expression& expression) {
  const Atom& name = step.atom;
  if (!scope.word_of) {
    scope.reporter.error(name.location, "only numbers and params can stand here",
                         "a param is written " + in_quotes('$' + name.text) +
                             "; measures belong in expect and ensure");
    return false;
  }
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
      const bool is_tile = measure.arguments == MeasureArguments::tile;
      is_sound = compile_argument(argument, is_tile, scope, expression) && is_sound;
    }
    return is_sound;
  }
  std::string hint = suggestion(name.text, names);
  if (hint.empty() && scope.plan != nullptr && scope.plan->type_named.contains(name.text)) {
    hint = "for how many there are, write count(" + printable(name.text) + ')';
  }
  scope.reporter.error(name.location, "unknown measure " + in_quotes(name.text),
                       hint.empty() ? "the measures are " + list_of(names, "and") : hint);
  return false;
}

}  // namespace

std::optional<TypeId> find_type(std::string_view name, Location location, const Plan& plan,
                                Reporter& reporter) {
  const auto found = plan.type_named.find(name);
  if (found != plan.type_named.end()) return found->second;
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
      // A name that came from a param is not spelt out at its place.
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
  Expression expression{formula.text};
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
