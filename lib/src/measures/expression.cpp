#include "measures/expression.hpp"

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

Quantity combine(Operation operation, std::int64_t a, std::int64_t b) {
  switch (operation) {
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

Quantity run(const Expression& expression, std::span<const std::int64_t> params,
             Measures* measures) {
  // Each bracket leaves at most one operand waiting for each level of precedence.
  std::array<std::int64_t, 8 * (limits::nesting + 1)> stack;
  int depth = 0;
  Quantity result;
  for (const Instruction& instruction : expression.instructions) {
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
      case Operation::negate:
        result = combine(Operation::subtract, 0, stack[--depth]);
        break;
      case Operation::logical_not:
        result = stack[--depth] == 0;
        break;
      default:
        depth -= 2;
        result = combine(instruction.operation, stack[depth], stack[depth + 1]);
    }
    if (!result) break;  // undefined spreads through every operator
    stack[depth++] = *result;
  }
  return result;
}

}  // namespace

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
