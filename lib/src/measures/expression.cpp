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

Quantity run(const Expression& expression, std::span<const Instruction> code,
             std::span<const std::int64_t> params, Measures* measures) {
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

Quantity run(const Expression& expression, std::span<const std::int64_t> params,
             Measures* measures) {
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

Quantity Expression::evaluate(std::span<const std::int64_t> params) const {
  return run(*this, params, nullptr);
}

Quantity Expression::evaluate(Measures& measures) const {
  return run(*this, measures.view().params(), &measures);
}

}  // namespace mapgen
