#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "measures/view.hpp"

namespace mapgen {

class Measures;

// Empty when undefined: a distance with no way, a division by zero, an overflow.
using Quantity = std::optional<std::int64_t>;

constexpr bool holds(Quantity quantity) { return quantity.value_or(0) != 0; }

enum class Operation : std::uint8_t {
  number,
  param,
  measure,
  negate,
  logical_not,
  add,
  subtract,
  multiply,
  divide,
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  logical_and,
  logical_or,
};

struct Instruction {
  Operation operation = Operation::number;
  std::int64_t operand = 0;  // the number, the param's slot, or the row of measure_table()
  int first_reference = 0;   // a measure's arguments start here
};

// An expression in postfix order, with every name resolved.
struct Expression {
  std::string text;  // with its spacing made regular, to name it in reports
  std::vector<Instruction> instructions;
  std::vector<Reference> references;

  // For an expression without measures.
  Quantity evaluate(std::span<const std::int64_t> params) const;
  Quantity evaluate(Measures& measures) const;
};

}  // namespace mapgen
