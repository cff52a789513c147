#include "generate/cells/cell_values.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <utility>

namespace mapgen {
namespace {

using Number = CellValues::Number;
constexpr Number undefined = CellValues::undefined;

template <typename Operate>
void operate_on_each(std::span<Number> left, std::span<const Number> right, Operate operate) {
  std::transform(left.begin(), left.end(), right.begin(), left.begin(), operate);
}

// Whether all lie within 2^30 of zero, so that none is `undefined` and no sum or product overflows.
bool are_small(std::span<const Number> numbers) {
  std::uint64_t bits = 0;
  for (const Number number : numbers) bits |= static_cast<std::uint64_t>(number) + (1U << 30);
  return bits >> 31 == 0;
}

// The commonest operators are spelt out, so that each gets a loop of its own. False for the others.
bool operate_on_small_numbers(Operation operation, std::span<Number> left,
                              std::span<const Number> right) {
  const auto each = [&](auto operate) {
    operate_on_each(left, right, operate);
    return true;
  };
  switch (operation) {
    case Operation::add:
      return each(std::plus<int>{});
    case Operation::subtract:
      return each(std::minus<int>{});
    case Operation::multiply:
      return each(std::multiplies<Number>{});
    case Operation::divide:
      return each([](int a, int b) { return b == 0 ? undefined : a / b; });
    case Operation::equal:
      return each(std::equal_to<int>{});
    case Operation::less:
      return each(std::less<int>{});
    case Operation::less_equal:
      return each(std::less_equal<int>{});
    case Operation::greater:
      return each(std::greater<int>{});
    case Operation::greater_equal:
      return each(std::greater_equal<int>{});
    case Operation::logical_and:
      return each(std::logical_and<int>{});
    case Operation::logical_or:
      return each(std::logical_or<int>{});
    default:
      return false;
  }
}

void operate_on_rows(Operation operation, std::span<Number> left, std::span<const Number> right) {
  if (are_small(left) && are_small(right) && operate_on_small_numbers(operation, left, right))
    return;
  operate_on_each(left, right, [&](Number a, Number b) {
    return a == undefined || b == undefined ? undefined
                                            : operate(operation, a, b).value_or(undefined);
  });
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
  return cell_term_table[a.operand].argument == CellTermInfo::Argument::none ||
         expression.references[a.first_reference].text ==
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

void CellValues::load_cells(int index, std::span<const Point> cells, std::span<Number> values) {
  const Instruction& instruction = expression_->instructions[index];
  const Box area = scope_.area;
  const int pitch = workspace_.drawing.size.width;
  const auto on_map = [&](Point cell) { return (area.y + cell.y) * pitch + area.x + cell.x; };
  const Point in_frame =
      area.corner() - workspace_.drawing.instances[scope_.frame].shape.box.corner();
  const auto each = [&](auto value_at) {
    std::transform(cells.begin(), cells.end(), values.begin(), value_at);
  };
  if (instruction.operation == Operation::field) {
    const std::uint8_t* ranks = fields_.cells_of(static_cast<int>(instruction.operand));
    each([&](Point cell) { return ranks[on_map(cell)]; });
  } else if (grid_of_[index] >= 0) {
    const int* stored = grids_[grid_of_[index]].data();
    each([&](Point cell) { return stored_value(stored[cell.y * area.width + cell.x]); });
  } else if (CellTerm(instruction.operand) == CellTerm::roll) {
    each([&](Point cell) {
      return static_cast<Number>(((derive(scope_.stream, on_map(cell)) >> 32) * 100) >> 32);
    });
  } else if (CellTerm(instruction.operand) == CellTerm::x) {
    each([&](Point cell) { return in_frame.x + cell.x; });
  } else {
    each([&](Point cell) { return in_frame.y + cell.y; });
  }
}

template <typename Visit>
void CellValues::for_each_value(const BitGrid* cells, Visit visit) {
  std::array<Point, 256> batch;
  int count = 0;
  const auto flush = [&] {
    const std::span<const Point> waiting(batch.data(), std::exchange(count, 0));
    const std::span<const Number> values =
        evaluate(static_cast<int>(waiting.size()),
                 [&](int index, std::span<Number> terms) { load_cells(index, waiting, terms); });
    for (std::size_t index = 0; index < waiting.size(); ++index)
      visit(waiting[index], values[index]);
  };
  Shape{Box::of(scope_.area.size()), cells}.for_each_cell([&](Point cell) {
    batch[count++] = cell;
    if (count == std::ssize(batch)) flush();
  });
  if (count > 0) flush();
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
    for_each_value(&cells, [&](Point cell, Number value) {
      if (!is_true(value)) cells.clear(cell);
    });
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
  for_each_value(scope_.wanted, [&](Point cell, Number value) {
    values[cell.y * scope_.area.width + cell.x] = value;
  });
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
          load_cells(index, std::array{middle - scope_.area.corner()}, values);
        }
      }).front();
  return value == undefined ? Quantity{} : value;
}

}  // namespace mapgen
