#include "generate/cells/cell_values.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace mapgen {
namespace {

using Number = CellValues::Number;
constexpr Number undefined = CellValues::undefined;

template <typename Operate>
void operate_on_each(std::span<Number> left, std::span<const Number> right, Operate operate) {
  for (std::size_t index = 0; index < left.size(); ++index) {
    const bool is_defined = left[index] != undefined && right[index] != undefined;
    left[index] = is_defined ? Number{operate(left[index], right[index])} : undefined;
  }
}

// The commonest operators are spelt out, so that each gets a loop of its own.
void operate_on_rows(Operation operation, std::span<Number> left, std::span<const Number> right) {
  switch (operation) {
    case Operation::less:
      operate_on_each(left, right, std::less{});
      break;
    case Operation::less_equal:
      operate_on_each(left, right, std::less_equal{});
      break;
    case Operation::greater:
      operate_on_each(left, right, std::greater{});
      break;
    case Operation::greater_equal:
      operate_on_each(left, right, std::greater_equal{});
      break;
    case Operation::logical_and:
      operate_on_each(left, right, [](Number a, Number b) { return a != 0 && b != 0; });
      break;
    default:
      operate_on_each(left, right, [&](Number a, Number b) {
        return operate(operation, a, b).value_or(undefined);
      });
  }
}

constexpr bool is_true(Number value) { return value != 0 && value != undefined; }

Number stored_value(int stored) {
  return stored >= 0                     ? stored
         : stored == TermGrids::no_value ? undefined
                                         : TermGrids::beside(stored);
}

bool has_grid(const Instruction& instruction) {
  const auto term = CellTerm(instruction.operand);
  return instruction.operation == Operation::cell_term && term != CellTerm::x &&
         term != CellTerm::y && term != CellTerm::roll;
}

bool is_same_term(const Expression& expression, const Instruction& a, const Instruction& b) {
  if (a.operand != b.operand || a.without_count > 0 || b.without_count > 0) return false;
  return CellTerm(a.operand) == CellTerm::edge || expression.references[a.first_reference].text ==
                                                      expression.references[b.first_reference].text;
}

// Clears the cells of a row for which holds(x) is false.
template <typename Holds>
void keep_in_row(Word* words, int width, Holds holds) {
  for (int left = 0; left < width; left += 64, ++words) {
    Word kept = 0;
    for (int x = std::min(left + 64, width) - 1; x >= left; --x) kept = 2 * kept + Word{holds(x)};
    *words &= kept;
  }
}

}  // namespace

void CellValues::measure(const Expression& expression, const CellScope& scope) {
  expression_ = &expression;
  scope_ = scope;
  const std::vector<Instruction>& code = expression.instructions;
  grid_of_.assign(code.size(), -1);
  int count = 0;
  for (std::size_t index = 0; index < code.size(); ++index) {
    if (!has_grid(code[index])) continue;
    workspace_.spend(static_cast<std::int64_t>(index));
    for (std::size_t earlier = 0; earlier < index && grid_of_[index] < 0; ++earlier) {
      if (has_grid(code[earlier]) && is_same_term(expression, code[earlier], code[index]))
        grid_of_[index] = grid_of_[earlier];
    }
    if (grid_of_[index] >= 0) continue;
    if (count == std::ssize(grids_)) grids_.emplace_back();
    term_grids_.measure(expression, code[index], scope, grids_[count]);
    grid_of_[index] = count++;
  }
}

template <typename Load>
std::span<const Number> CellValues::evaluate(int length, Load load) {
  const std::vector<Instruction>& code = expression_->instructions;
  workspace_.spend(std::ssize(code) * (1 + length / 8));
  int depth = 0;
  const auto push = [&]() -> std::span<Number> {
    if (depth == std::ssize(stack_)) stack_.emplace_back();
    stack_[depth].resize(length);
    return stack_[depth++];
  };
  for (int index = 0; index < std::ssize(code); ++index) {
    const Operation operation = code[index].operation;
    if (operation == Operation::number) {
      std::ranges::fill(push(), code[index].operand);
    } else if (operation == Operation::param) {
      std::ranges::fill(push(), workspace_.variables()[code[index].operand]);
    } else if (operation == Operation::field || operation == Operation::cell_term) {
      load(index, push());
    } else {
      const std::span<const Number> right = stack_[depth - 1];
      if (!takes_one_operand(operation)) --depth;
      operate_on_rows(operation, stack_[depth - 1], right);
    }
  }
  return stack_.front();
}

void CellValues::load_cells(int index, Point first, std::span<Number> values) {
  const Instruction& instruction = expression_->instructions[index];
  const int on_map = first.y * workspace_.drawing.size.width + first.x;
  const Point in_area = first - scope_.area.corner();
  const Point in_frame = first - workspace_.drawing.instances[scope_.frame].shape.box.corner();
  const auto each = [&](auto value_at) {
    for (int x = 0; x < std::ssize(values); ++x) values[x] = value_at(x);
  };
  if (instruction.operation == Operation::field) {
    std::copy_n(fields_.cells_of(static_cast<int>(instruction.operand)) + on_map, values.size(),
                values.begin());
  } else if (grid_of_[index] >= 0) {
    const int* stored = &grids_[grid_of_[index]][in_area.y * scope_.area.width + in_area.x];
    each([&](int x) { return stored_value(stored[x]); });
  } else if (CellTerm(instruction.operand) == CellTerm::roll) {
    each([&](int x) {
      return static_cast<Number>(((derive(scope_.stream, on_map + x) >> 32) * 100) >> 32);
    });
  } else if (CellTerm(instruction.operand) == CellTerm::x) {
    each([&](int x) { return in_frame.x + x; });
  } else {
    std::ranges::fill(values, in_frame.y);
  }
}

std::span<const Number> CellValues::row(int y) {
  return evaluate(scope_.area.width, [&](int index, std::span<Number> values) {
    load_cells(index, scope_.area.corner() + Point{0, y}, values);
  });
}

int CellValues::lone_field() const {
  int field = -1;
  for (const Instruction& instruction : expression_->instructions) {
    if (instruction.operation == Operation::cell_term) return -1;
    if (instruction.operation != Operation::field) continue;
    if (field >= 0 && field != instruction.operand) return -1;
    field = static_cast<int>(instruction.operand);
  }
  return field;
}

void CellValues::keep_holding(BitGrid& cells) {
  const Box area = scope_.area;
  const int field = lone_field();
  if (field < 0) {
    for (int y = 0; y < area.height; ++y) {
      if (!cells.any({0, y, area.width, 1})) continue;
      const std::span<const Number> values = row(y);
      keep_in_row(cells.row(y), area.width, [&](int x) { return is_true(values[x]); });
    }
    return;
  }
  // A band of terrain depends on one field, which has only a hundred values to ask about.
  const std::span<const Number> values = evaluate(
      Noise::ranks, [](int, std::span<Number> ranks) { std::iota(ranks.begin(), ranks.end(), 0); });
  std::array<bool, Noise::ranks> holds_at{};
  std::ranges::transform(values, holds_at.begin(), is_true);
  workspace_.spend(area.area() / 8);
  const int pitch = workspace_.drawing.size.width;
  const std::uint8_t* ranks = fields_.cells_of(field) + area.y * pitch + area.x;
  for (int y = 0; y < area.height; ++y) {
    keep_in_row(cells.row(y), area.width, [&](int x) { return holds_at[ranks[y * pitch + x]]; });
  }
}

void CellValues::fill(std::vector<Number>& values) {
  values.resize(scope_.area.area());
  for (int y = 0; y < scope_.area.height; ++y)
    std::ranges::copy(row(y), &values[y * scope_.area.width]);
}

Number CellValues::nearest_value(const std::vector<int>& grid, InstanceId match) {
  constexpr int none = std::numeric_limits<int>::max();
  int own = none;
  int beside = none;
  const auto consider = [&](Point cell) {
    cell = cell - scope_.area.corner();
    const int stored = grid[cell.y * scope_.area.width + cell.x];
    if (stored >= 0) own = std::min(own, stored);
    if (stored < TermGrids::no_value) beside = std::min(beside, TermGrids::beside(stored));
  };
  const Instance& instance = workspace_.drawing.instances[match];
  workspace_.spend(instance.shape.box.area());
  if (instance.is_route) {
    workspace_.layers.for_each_shown(match, consider);
  } else {
    instance.walled_shape().for_each_cell(consider);
  }
  return own != none ? own : beside != none ? beside : undefined;
}

Quantity CellValues::of_match(InstanceId match) {
  const Instance& instance = workspace_.drawing.instances[match];
  const Shape& shape = instance.shape;
  // A trimmed fill keeps its parent's box, so its middle is that of its cells.
  const bool is_trimmed =
      shape.mask != nullptr && workspace_.drawing.is_tile(instance) && shape.mask->any();
  const Point middle =
      (is_trimmed ? bounds_of(*shape.mask).moved(shape.box.corner()) : shape.box).centre();
  const Number value =
      evaluate(1, [&](int index, std::span<Number> values) {
        const auto term = CellTerm(expression_->instructions[index].operand);
        if (grid_of_[index] >= 0 && (term == CellTerm::steps_from || term == CellTerm::away)) {
          values.front() = nearest_value(grids_[grid_of_[index]], match);
        } else {
          load_cells(index, middle, values);
        }
      }).front();
  return value == undefined ? Quantity{} : value;
}

}  // namespace mapgen
