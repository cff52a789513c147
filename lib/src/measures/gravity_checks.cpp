#include "measures/gravity_checks.hpp"

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

// What is known of a part of an expression.
struct Operand {
  std::string_view sure_measure;  // a measure in it that uses sure moves only, if any
  Quantity constant;
  bool is_sure_measure_alone = false;
};

bool is_sure_measure(std::string_view name) {
  return name == "winnable" || name == "obtainable" || name == "reachable";
}

// Whether the result can rise when the operand with the sure measure falls.
bool can_reverse(Operation operation, const Operand& left, const Operand& right) {
  const bool is_left = !left.sure_measure.empty();
  const bool is_right = !right.sure_measure.empty();
  switch (operation) {
    case Operation::add:
    case Operation::logical_and:
    case Operation::logical_or:
    case Operation::minimum:
    case Operation::maximum:
      return false;
    case Operation::subtract:
    case Operation::greater:
    case Operation::greater_equal:
      return is_right;
    case Operation::less:
    case Operation::less_equal:
      return is_left;
    default:
      break;
  }
  // Such as `== 1`, `!= 0` or `* 2`: try both of the measure's values.
  const Operand& sure = is_left ? left : right;
  const Quantity other = is_left ? right.constant : left.constant;
  if (!sure.is_sure_measure_alone || !other) return true;
  const auto value = [&](int measure) {
    return is_left ? operate(operation, measure, *other) : operate(operation, *other, measure);
  };
  return value(0) > value(1);
}

std::string proves_nothing(std::string_view measure) {
  return "under gravity, a 0 from " + in_quotes(measure) +
         " proves nothing, as a player can do more than the sure walker; to prove a gate, "
         "write 'not might_win(without NAME)' or 'needed(NAME)'";
}

}  // namespace

std::string gravity_conflict(const Expression& expression, bool is_check) {
  std::vector<Operand> stack;
  for (const Instruction& step : expression.instructions) {
    if (step.operation == Operation::measure) {
      if (step.width.variable >= 0 || step.width.amount != 1) {
        return "'width' cannot go with gravity, where the walker is one cell wide and 'body' high";
      }
      const std::string_view name = measure_table()[step.operand].name;
      if (name == "explorable")
        return "'explorable' cannot go with gravity; ask 'obtainable(NAME)' of what matters";
      stack.push_back(is_sure_measure(name) ? Operand{name, {}, true} : Operand{});
    } else if (step.operation < Operation::negate) {
      stack.push_back(
          {"", step.operation == Operation::number ? Quantity{step.operand} : std::nullopt});
    } else {
      const Operand right = stack.back();
      if (!takes_one_operand(step.operation)) stack.pop_back();
      const Operand left = takes_one_operand(step.operation) ? Operand{} : stack.back();
      const std::string_view name =
          left.sure_measure.empty() ? right.sure_measure : left.sure_measure;
      if (is_check && !name.empty() && can_reverse(step.operation, left, right)) {
        return proves_nothing(name);
      }
      stack.back() = {name};
    }
  }
  // `E when C` holds if C is 0.
  if (is_check && expression.condition_length > 0 && !stack.front().sure_measure.empty())
    return proves_nothing(stack.front().sure_measure);
  return "";
}

}  // namespace mapgen
