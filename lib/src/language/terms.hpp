#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "measures/expression.hpp"

namespace mapgen {

// The words of expressions, other than the measures.

struct FunctionInfo {
  std::string_view name;
  Operation operation;
  std::string_view help;
};

constexpr auto function_table = std::to_array<FunctionInfo>({
    {"min", Operation::minimum, "the lower of two numbers"},
    {"max", Operation::maximum, "the higher of two numbers"},
    {"abs", Operation::absolute, "a number without its sign"},
    {"mod", Operation::modulo, "what is left of a after dividing by b, with the sign of b"},
});

// The rows of cell_term_table.
enum class CellTerm : std::uint8_t {
  steps_from,
  away,
  around,
  x,
  y,
  edge,
  roll,
  standing,
  reached
};

struct CellTermInfo {
  enum class Argument : std::uint8_t { none, tile, reference };

  std::string_view name;
  Argument argument;
  std::string_view help;
};

constexpr auto cell_term_table = std::to_array<CellTermInfo>({
    {"steps", CellTermInfo::Argument::reference, "the walk to this cell from the nearest match"},
    {"away", CellTermInfo::Argument::reference, "the straight distance to the nearest match"},
    {"around", CellTermInfo::Argument::tile, "how many of the eight neighbours show the tile"},
    {"x", CellTermInfo::Argument::none, "the cell's column in the parent's box"},
    {"y", CellTermInfo::Argument::none, "the cell's row in the parent's box"},
    {"edge", CellTermInfo::Argument::none, "the distance from the parent's outline"},
    {"roll", CellTermInfo::Argument::none, "0 to 99, drawn for each cell"},
    {"standing", CellTermInfo::Argument::none, "under gravity, 1 where the walker fits on a floor"},
    {"reached", CellTermInfo::Argument::none, "1 where it can also get to stand, and still win"},
});

// A field may have the name of one of these, and then the field is meant.
constexpr bool is_side_term(int row) { return row >= static_cast<int>(CellTerm::standing); }

// The position of the row of that name, or -1.
template <typename Table>
constexpr int row_named(const Table& table, std::string_view name) {
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (table[row].name == name) return static_cast<int>(row);
  }
  return -1;
}

}  // namespace mapgen
