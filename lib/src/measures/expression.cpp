#include "measures/expression.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "base/limits.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

constexpr std::int64_t least = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();

Quantity product(std::int64_t a, std::int64_t b) {
  if (a == 0 || b == 0) return 0;
  const bool overflows =
      a > 0 ? (b > 0 ? a > most / b : b < least / a) : (b > 0 ? a < least / b : b < most / a);
  return overflows ? Quantity{} : a * b;
}

// With the sign of `b`, so that a pattern in x goes on unbroken through 0.
Quantity modulo(std::int64_t a, std::int64_t b) {
  if (b == 0) return std::nullopt;
  const std::int64_t rest = b == -1 ? 0 : a % b;
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

Quantity run(const Expression& expression, std::span<const Instruction> code, Variables params,
             Measures* measures) {
  // Each bracket leaves at most one operand waiting for each level of precedence, and one
  // for a function.
  std::array<std::int64_t, 9 * (limits::nesting + 1)> stack;
  int depth = 0;
  Quantity result;
  for (const Instruction& instruction : code) {
    switch (instruction.operation) {
      case Operation::number:
        result = instruction.operand;
        break;
      case Operation::param:
        result = params[instruction.operand];
        break;
      case Operation::measure:
        result = measures->measure(expression.call_of(instruction, params));
        break;
      default: {
        const std::int64_t right = stack[--depth];
        const std::int64_t left = takes_one_operand(instruction.operation) ? 0 : stack[--depth];
        result = operate(instruction.operation, left, right);
      }
    }
    if (!result) break;  // undefined spreads through every operator
    stack[depth++] = *result;
  }
  return result;
}

Quantity run(const Expression& expression, Variables params, Measures* measures) {
  const std::span<const Instruction> code = expression.instructions;
  const std::size_t length = expression.condition_length;
  if (length > 0) {
    const std::span<const Instruction> condition = code.first(length);
    const Quantity applies = run(expression, condition, params, measures);
    // A search that gave up has not shown that the check does not apply.
    const auto gave_up = [&](const Instruction& instruction) {
      return instruction.operation == Operation::measure &&
             measures->is_undecided(expression.call_of(instruction, params));
    };
    if (!applies && std::ranges::any_of(condition, gave_up)) return std::nullopt;
    if (!holds(applies)) return 1;
  }
  return run(expression, code.subspan(length), params, measures);
}

int operand_count(const Instruction& instruction) {
  if (instruction.operation < Operation::negate) return 0;
  return takes_one_operand(instruction.operation) ? 1 : 2;
}

// Where `word`, which is in lower case, first stands outside brackets and quotes; or npos.
std::size_t find_outermost(std::string_view text, std::string_view word) {
  const auto is_letter = [](char typed, char lower) { return (typed | 0x20) == lower; };
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_quoted && text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted) {
      depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
      if (depth == 0 && std::ranges::equal(text.substr(at, word.size()), word, is_letter))
        return at;
    }
  }
  return std::string_view::npos;
}

}  // namespace

Quantity operate(Operation operation, std::int64_t a, std::int64_t b) {
  switch (operation) {
    case Operation::negate:
      return b == least ? Quantity{} : -b;
    case Operation::logical_not:
      return b == 0;
    case Operation::absolute:
      return b == least ? Quantity{} : std::max(b, -b);
    case Operation::minimum:
      return std::min(a, b);
    case Operation::maximum:
      return std::max(a, b);
    case Operation::modulo:
      return modulo(a, b);
    case Operation::add:
      return (b > 0 ? a > most - b : a < least - b) ? Quantity{} : a + b;
    case Operation::subtract:
      return (b > 0 ? a < least + b : a > most + b) ? Quantity{} : a - b;
    case Operation::multiply:
      return product(a, b);
    case Operation::divide:
      return b == 0 || (a == least && b == -1) ? Quantity{} : a / b;
    case Operation::equal:
      return a == b;
    case Operation::not_equal:
      return a != b;
    case Operation::less:
      return a < b;
    case Operation::less_equal:
      return a <= b;
    case Operation::greater:
      return a > b;
    case Operation::greater_equal:
      return a >= b;
    case Operation::logical_and:
      return a != 0 && b != 0;
    default:
      return a != 0 || b != 0;
  }
}

MeasureCall Expression::call_of(const Instruction& instruction, Variables params) const {
  const auto row = static_cast<int>(instruction.operand);
  const int count = measure_table()[row].argument_count();
  const auto own = std::span(references).subspan(instruction.first_reference);
  return {row,
          own.first(count),
          {own.subspan(count, instruction.without_count), instruction.width.in(params)}};
}

Quantity Expression::evaluate(Variables params) const { return run(*this, params, nullptr); }

// In postfix order, `A and B and C` is A B and C and.
std::string_view Expression::failed_part(Measures& measures) const {
  if (instructions.back().operation != Operation::logical_and) return {};
  const Variables params = measures.view().params();
  const auto passes = [&](std::span<const Instruction> part) {
    return holds(run(*this, part, params, &measures));
  };
  if (condition_length > 0 && !passes(std::span(instructions).first(condition_length))) return {};
  const std::span<const Instruction> code = std::span(instructions).subspan(condition_length);
  constexpr std::string_view joint = " and ";
  std::string_view rest = std::string_view(text).substr(0, find_outermost(text, " when "));

  // The first part may hold more `and`s in brackets, so its end is found from the back.
  std::size_t end = code.size();
  for (std::string_view later = rest;;) {
    const std::size_t cut = find_outermost(later, joint);
    if (cut == std::string_view::npos) break;
    later.remove_prefix(cut + joint.size());
    --end;
    for (int wanted = 1; wanted > 0;) wanted += operand_count(code[--end]) - 1;
  }
  if (end == code.size()) return {};
  for (std::size_t begin = 0;;) {
    const std::size_t cut = find_outermost(rest, joint);
    if (cut == std::string_view::npos || !passes(code.subspan(begin, end - begin)))
      return rest.substr(0, cut);
    rest.remove_prefix(cut + joint.size());
    begin = end = begin == 0 ? end : end + 1;
    for (int depth = 0; operand_count(code[end]) <= depth; ++end)
      depth += 1 - operand_count(code[end]);
  }
}

Quantity Expression::evaluate(Measures& measures) const {
  return run(*this, measures.view().params(), &measures);
}

}  // namespace mapgen
