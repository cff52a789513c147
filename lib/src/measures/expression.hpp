// An Expression is a formula in postfix order, with every name resolved to an index.
//
// One form serves checks, `when`, computed values and cell expressions, which differ only in the
// words that they may have. Numbers are whole and 64 bits wide. What has no value is undefined
// rather than 0, and stays so through every operator, so that it cannot pass a check by chance.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "map/quantity.hpp"
#include "map/value.hpp"
#include "walk/moves.hpp"

namespace mapgen {

class Measures;

enum class Operation : std::uint8_t {
  number,
  param,
  measure,
  field,  // these two only in a cell expression
  cell_term,
  negate,
  logical_not,
  absolute,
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
  minimum,
  maximum,
  modulo,
};

constexpr bool takes_one_operand(Operation operation) {
  return operation == Operation::negate || operation == Operation::logical_not ||
         operation == Operation::absolute;
}
// What an operator or a function gives. One that takes one operand takes `b`.
Quantity operate(Operation operation, std::int64_t a, std::int64_t b);

struct Instruction {
  Operation operation = Operation::number;
  std::int64_t operand = 0;  // the number, the param's slot, or the row in its table
  int first_reference = 0;   // a measure's arguments start here
  int without_count = 0;     // the references of its `without` options, which follow them
  Term width{1};             // its `width` option
};

// One use of a measure.
struct MeasureCall {
  int row = 0;  // of measure_table()
  std::span<const Reference> arguments;
  WalkOptions options;  // what follows the last argument
};

// An expression in postfix order, with every name resolved.
struct Expression {
  std::string text;  // with its spacing made regular, to name it in reports
  std::vector<Instruction> instructions;
  std::vector<Reference> references;
  // Of `E when C`: the first so many instructions are C, and where that does not hold it gives 1.
  std::size_t condition_length = 0;

  // What one of its instructions asks, if that is a measure.
  MeasureCall call_of(const Instruction& instruction, Variables params) const;
  // For an expression without measures.
  Quantity evaluate(Variables params) const;
  Quantity evaluate(Measures& measures) const;
  // After evaluate() has failed `A and B`: the text of the first part that fails. Empty for any
  // other form. It takes no measure that evaluate() did not.
  std::string_view failed_part(Measures& measures) const;
};

}  // namespace mapgen
