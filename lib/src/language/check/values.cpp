#include "language/check/values.hpp"

#include <algorithm>
#include <locale>
#include <sstream>

#include "base/limits.hpp"
#include "language/check/names.hpp"
#include "language/keys.hpp"

namespace mapgen {
namespace {

using Form = NumberRule::Form;

std::string bounds_text(NumberRule rule) {
  if (rule.least >= 0 && rule.most == NumberRule::widest) {
    return "it must be at least " + std::to_string(rule.least) + ", and at most 2^40";
  }
  const std::string unit = rule.form == Form::percent ? "%" : "";
  return "it must be from " + std::to_string(rule.least) + unit + " to " +
         std::to_string(rule.most) + unit;
}

bool is_plain_text(const Item& item) {
  return (item.atom.is_word() || item.atom.is_string()) && item.high == nullptr &&
         item.weight == nullptr;
}

// After a missing value, or a comma between properties, the next key is parsed as a list item.
std::string hint_for_stray(const Item& item) {
  return item.atom.is_word() && item.weight != nullptr
             ? "is a value missing before it? Properties are set apart by spaces, not commas"
             : "";
}

// A term's number, or one end of its param's range, if that is known at load.
std::optional<std::int64_t> bound_of(const Term& term, std::int64_t (Value::*end)() const,
                                     const Plan& plan) {
  if (term.variable < 0) return term.amount;
  const Value& drawn = plan.variables[term.variable].drawn;
  if (drawn.empty() || drawn.has_variables()) return std::nullopt;
  return (drawn.*end)();
}

}  // namespace

OriginId add_origin(Location location, const Reporter& reporter, Plan& plan) {
  plan.catalog.origins.push_back(reporter.origin(location));
  return OriginId(plan.catalog.origins.size() - 1);
}

std::optional<Expression> Values::condition(const Formula& formula) {
  return compile_formula(formula,
                         {reporter_, &plan_, [&](const Atom& use) { return number_of(use); }});
}

// Checks the formula's bounds now if they can be known, and otherwise on each map.
std::optional<Term> Values::bounded(Expression formula, Unit unit, Location location,
                                    NumberRule rule) {
  const auto check = [&](std::int64_t number) {
    if (number >= rule.least && number <= rule.most) return true;
    const std::string written(reporter_.text(location));
    const bool is_literal = written.find_first_of("$(") == std::string::npos;
    reporter_.error(location,
                    in_quotes(written) +
                        (is_literal ? "" : " can be " + std::to_string(number) + ", which") +
                        " is out of range",
                    bounds_text(rule));
    return false;
  };
  const auto& code = formula.instructions;
  const auto is_param = [](Instruction step) { return step.operation == Operation::param; };
  if (std::none_of(code.begin(), code.end(), is_param)) {
    const Quantity number = formula.evaluate(Variables{});
    if (!number) reporter_.error(location, "this is undefined: it divides by zero or overflows");
    return number && check(*number) ? std::optional(Term{*number, -1, unit}) : std::nullopt;
  }
  const Value& drawn = plan_.variables[code.size() == 1 ? code.front().operand : 0].drawn;
  if (code.size() == 1 && !drawn.empty() && !drawn.has_variables()) {
    if (!check(drawn.lowest()) || !check(drawn.highest())) return std::nullopt;
    return Term{0, static_cast<int>(code.front().operand), unit};
  }
  formula.text = reporter_.text(location);
  plan_.variables.push_back(
      {{}, 0, std::move(formula), rule.least, rule.most, add_origin(location, reporter_, plan_)});
  return Term{0, static_cast<int>(plan_.variables.size()) - 1, unit};
}

std::optional<Term> Values::term(const Atom& atom, NumberRule rule) {
  const auto refuse = [&](const std::string& wanted, const std::string& hint = "") {
    reporter_.error(atom.location,
                    "expected " + wanted + ", not " + in_quotes(reporter_.text(atom.location)),
                    hint);
    return std::nullopt;
  };
  Unit unit = Unit::cells;
  std::optional<Expression> formula = Expression{"", {{Operation::number, atom.number}}};
  if (atom.formula != nullptr) {
    formula = condition(*atom.formula);
  } else if (atom.kind == Token::Kind::param) {
    const std::optional<Term> number = number_of(atom);
    if (!number) return std::nullopt;
    if (rule.form == Form::extent && resolved(atom)->is_mixed) {
      return refuse("a param of one unit",
                    "it is drawn once for the whole map, so it cannot run "
                    "from cells to a percentage; use one for each end");
    }
    unit = number->unit;
    if (number->variable >= 0) formula->instructions = {{Operation::param, number->variable}};
    if (number->variable < 0) formula->instructions.front().operand = number->amount;
  } else if (atom.kind != Token::Kind::number) {
    return refuse(atom.kind == Token::Kind::decimal ? "a whole number" : "a number",
                  atom.is_word() && params_.contains(atom.text)
                      ? "a param is written " + in_quotes('$' + atom.text)
                      : "");
  }
  if (!formula) return std::nullopt;

  if (atom.is_percent) unit = Unit::percent;
  if (atom.sign != 0 && unit == Unit::percent && rule.form == Form::extent) {
    return refuse("a relative value or a percentage", "it cannot be both");
  }
  if (atom.sign != 0 && unit != Unit::percent) unit = Unit::relative;
  if (atom.sign == '-') formula->instructions.push_back({Operation::negate});
  if (unit == Unit::percent && rule.form != Form::extent && rule.form != Form::percent) {
    return refuse("a number without '%'");
  }
  if (atom.sign == '+' && (rule.form == Form::plain || rule.form == Form::percent)) {
    return refuse("a number without a sign", "only sizes and positions can be relative");
  }
  return bounded(std::move(*formula), unit, atom.location, rule);
}

std::optional<Span> Values::span(const Item& item, NumberRule rule) {
  if (item.is_negated || item.weight != nullptr) {
    reporter_.error(item.location,
                    "expected a number, not " + in_quotes(reporter_.text(item.location)),
                    hint_for_stray(item));
    return std::nullopt;
  }
  const std::optional<Term> low = term(item.atom, rule);
  const std::optional<Term> high = item.high == nullptr ? low : term(*item.high, rule);
  const std::optional<Term> step =
      item.step == nullptr ? Term{1} : term(*item.step, {Form::plain, 1, NumberRule::widest});
  if (!low || !high || !step) return std::nullopt;

  Span span{*low, *high, *step};
  const Atom& last = item.high == nullptr ? item.atom : *item.high;
  // `chance 1` could mean always or one in a hundred, so a literal needs its '%'. A param or a
  // formula does not.
  if (rule.form == Form::percent && last.kind == Token::Kind::number && last.formula == nullptr &&
      !last.is_percent && last.number != 0) {
    reporter_.error(item.location, "expected a percentage",
                    "write " + printable(reporter_.text(item.location)) + '%');
    return std::nullopt;
  }
  // In -2..0 and 0..+2, the 0 is relative too.
  for (Term* end : {&span.low, &span.high}) {
    const bool is_relative = low->unit == Unit::relative || high->unit == Unit::relative;
    if (is_relative && end->variable < 0 && end->amount == 0) end->unit = Unit::relative;
  }
  const std::optional<std::int64_t> least = bound_of(*low, &Value::lowest, plan_);
  const std::optional<std::int64_t> most = bound_of(*high, &Value::highest, plan_);
  if (least && most && *least > *most &&
      (rule.form != Form::extent || span.low.unit == span.high.unit)) {
    reporter_.error(item.location,
                    "this range runs backwards, from " + std::to_string(*least) + " down to " +
                        std::to_string(*most),
                    item.atom.kind == Token::Kind::param
                        ? "'-' makes a range; to subtract, write brackets, as in ($width - 1)"
                        : "write its low end first");
    return std::nullopt;
  }
  return span;
}

Value Values::numbers(std::span<const Item> items, NumberRule rule) {
  if (std::ssize(items) > limits::set_members) {
    reporter_.error(items[limits::set_members].location,
                    "this set is past the limit of 1,000 numbers and ranges");
    return {};
  }
  Value value;
  bool is_sound = true;
  for (const Item& item : items) {
    const std::optional<Span> member = span(item, rule);
    if (member) value.spans.push_back(*member);
    is_sound = is_sound && member;
  }
  return is_sound ? value : Value{};
}

Value Values::numbers(const Node* node, NumberRule rule) {
  return node == nullptr ? Value{} : numbers(node->items, rule);
}

std::vector<Item> Values::words(const Node* node, bool may_negate) {
  if (node == nullptr) return {};
  std::vector<Item> items = expanded(node->items);
  for (const Item& item : items) {
    if (is_plain_text(item) && (may_negate || !item.is_negated)) continue;
    reporter_.error(
        item.location,
        in_quotes(node->key.text) + " does not take " + in_quotes(reporter_.text(item.location)),
        hint_for_stray(item));
    return {};
  }
  return items;
}

bool Values::is_percentage(const Node* node) const {
  const auto has_sign = [&](const Atom& atom) {
    const auto param = atom.kind == Token::Kind::param ? params_.find(atom.text) : params_.end();
    return atom.is_percent || (param != params_.end() && param->second.number &&
                               param->second.number->unit == Unit::percent);
  };
  return node != nullptr &&
         std::any_of(node->items.begin(), node->items.end(), [&](const Item& item) {
           return has_sign(item.atom) || (item.high != nullptr && has_sign(*item.high));
         });
}

std::optional<Atom> Values::word(const Node* node) {
  const std::vector<Item> items = words(node);
  if (items.size() > 1) {
    reporter_.error(node->value_location(),
                    in_quotes(node->key.text) + " takes one value, not a list");
  }
  return items.size() == 1 ? std::optional(items.front().atom) : std::nullopt;
}

std::optional<int> Values::choice(const Atom& word, std::span<const std::string_view> choices) {
  for (int index = 0; index < std::ssize(choices); ++index) {
    if (lower_case(choices[index]) == lower_case(word.text)) return index;
  }
  reporter_.error(word.location, "expected " + list_of(choices) + ", not " + in_quotes(word.text),
                  suggestion(word.text, choices));
  return std::nullopt;
}

std::optional<int> Values::choice(const Node* node, std::span<const std::string_view> choices) {
  const std::optional<Atom> atom = word(node);
  return atom ? choice(*atom, choices) : std::nullopt;
}

std::optional<int> Values::fixed_word(const Node* node) {
  return node == nullptr ? std::nullopt : choice(node, find_key(lower_case(node->key.text))->words);
}

std::optional<Entry> Values::entry(const Node& node) {
  const std::vector<Item> items = expanded(node.items);
  if (items.empty()) return std::nullopt;
  const Atom& atom = items.front().atom;
  if (items.size() == 1 && !items.front().is_negated && items.front().high == nullptr &&
      !atom.is_percent) {
    if (is_plain_text(items.front())) return Entry{node.key.text, atom.text};
    const int sign = atom.sign == '-' ? -1 : 1;
    if (atom.kind == Token::Kind::number && atom.formula == nullptr) {
      return Entry{node.key.text, sign * atom.number};
    }
    if (atom.kind == Token::Kind::decimal) {
      // Not from_chars, which libc++ lacks for a double.
      std::istringstream digits(atom.text);
      digits.imbue(std::locale::classic());
      if (double number = 0; digits >> number) return Entry{node.key.text, sign * number};
    }
  }
  Value drawn = numbers(items, {Form::signed_plain, -NumberRule::widest, NumberRule::widest});
  if (drawn.empty()) return std::nullopt;
  return Entry{node.key.text, {}, std::move(drawn)};
}

}  // namespace mapgen
