#include "generate/cells/lane_values.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <limits>

#include "grid/fast_instructions.hpp"

namespace mapgen {
namespace {

constexpr int most_in_lane = std::numeric_limits<Lane>::max();

// Vectors divide only in floating point. That is exact here, since a quotient of numbers this small
// that is not whole lies too far from a whole one to be rounded to it.
int lane_quotient(int a, int b) {
  return static_cast<int>(static_cast<float>(a) / static_cast<float>(b));
}

// Each operator is spelt out, so that it gets a loop of its own.
void operate_on_lanes(Operation operation, Lanes& left, const Lanes& right) {
  const auto each = [&](auto operate) {
    for (int lane = 0; lane < lane_count; ++lane)
      left[lane] = static_cast<Lane>(operate(left[lane], right[lane]));
  };
  switch (operation) {
    case Operation::negate:
      return each([](Lane, Lane b) { return -b; });
    case Operation::logical_not:
      return each([](Lane, Lane b) { return b == 0; });
    case Operation::absolute:
      return each([](Lane, Lane b) { return std::abs(b); });
    case Operation::add:
      return each(std::plus{});
    case Operation::subtract:
      return each(std::minus{});
    case Operation::multiply:
      return each(std::multiplies{});
    case Operation::divide:
      return each(lane_quotient);
    case Operation::modulo:
      return each([](Lane a, Lane b) {
        const auto rest = static_cast<Lane>(a - lane_quotient(a, b) * b);
        return rest + (rest < 0 ? b : 0);
      });
    case Operation::equal:
      return each(std::equal_to{});
    case Operation::not_equal:
      return each(std::not_equal_to{});
    case Operation::less:
      return each(std::less{});
    case Operation::less_equal:
      return each(std::less_equal{});
    case Operation::greater:
      return each(std::greater{});
    case Operation::greater_equal:
      return each(std::greater_equal{});
    case Operation::logical_and:
      return each([](Lane a, Lane b) { return int{a != 0} & int{b != 0}; });
    case Operation::logical_or:
      return each([](Lane a, Lane b) { return (a | b) != 0; });
    case Operation::minimum:
      return each([](Lane a, Lane b) { return std::min(a, b); });
    default:
      return each([](Lane a, Lane b) { return std::max(a, b); });
  }
}

}  // namespace

// False for a divisor that may be 0 or less, since even an unwanted lane must not hold 0.
bool LaneValues::combine(Operation operation, Interval& left, Interval right) {
  const auto at_corners = [&](auto operate) {
    const auto [lowest, highest] =
        std::minmax({operate(left.lowest, right.lowest), operate(left.lowest, right.highest),
                     operate(left.highest, right.lowest), operate(left.highest, right.highest)});
    left = {lowest, highest};
  };
  switch (operation) {
    case Operation::negate:
      left = {-right.highest, -right.lowest};
      break;
    case Operation::absolute:
      left = {0, std::max(-right.lowest, right.highest)};
      break;
    case Operation::add:
      at_corners(std::plus{});
      break;
    case Operation::subtract:
      at_corners(std::minus{});
      break;
    case Operation::multiply:
      at_corners(std::multiplies{});
      break;
    case Operation::divide:
    case Operation::modulo:
      if (right.lowest <= 0) return false;
      at_corners(std::divides{});
      if (operation == Operation::modulo) left = {0, right.highest};
      break;
    case Operation::minimum:
    case Operation::maximum:
      left = {std::min(left.lowest, right.lowest), std::max(left.highest, right.highest)};
      break;
    default:
      left = {0, 1};
  }
  return true;
}

bool LaneValues::prepare(std::span<const Instruction> code, std::span<const CellSource> sources,
                         Variables variables) {
  code_ = code;
  sources_ = sources;
  variables_ = variables;
  intervals_.clear();
  bool follows_constant = false;
  for (std::size_t index = 0; index < code.size(); ++index) {
    const Operation operation = code[index].operation;
    const bool is_constant = operation == Operation::number || operation == Operation::param;
    if (is_constant) {
      const std::int64_t operand = code[index].operand;
      const std::int64_t number = operation == Operation::param ? variables[operand] : operand;
      if (number < -most_in_lane || number > most_in_lane) return false;
      intervals_.push_back({static_cast<int>(number), static_cast<int>(number)});
    } else if (sources[index].form != CellSource::Form::none) {
      intervals_.push_back({sources[index].lowest, sources[index].highest});
    } else {
      const Interval right = intervals_.back();
      const bool divides = operation == Operation::divide || operation == Operation::modulo;
      if (!takes_one_operand(operation)) intervals_.pop_back();
      if ((divides && !follows_constant) || !combine(operation, intervals_.back(), right))
        return false;
    }
    if (intervals_.back().lowest < -most_in_lane || intervals_.back().highest > most_in_lane)
      return false;
    if (stack_.size() < intervals_.size()) stack_.emplace_back();
    follows_constant = is_constant;
  }
  return true;
}

void LaneValues::load(const CellSource& source, Point first, int count, Word wanted, Lanes& lanes) {
  if (source.form == CellSource::Form::field) {
    std::copy_n(source.ranks + source.index_of(first), count, lanes.begin());
  } else if (source.form == CellSource::Form::grid) {
    const int* const stored = source.grid + source.index_of(first);
    for (int lane = 0; lane < count; ++lane) lanes[lane] = static_cast<Lane>(stored[lane]);
    if (!source.has_gaps) return;
    Lanes gaps;
    for (int lane = 0; lane < lane_count; ++lane) {
      gaps[lane] = Lane{lanes[lane] == CellSource::no_value};
      lanes[lane] = std::max(lanes[lane], static_cast<Lane>(CellSource::beside(lanes[lane])));
    }
    undefined_ |= bits_of(gaps);
  } else if (source.form == CellSource::Form::roll) {
    for (; wanted != 0; wanted &= wanted - 1) {
      const int lane = std::countr_zero(wanted);
      lanes[lane] = static_cast<Lane>(source.roll_at(first + Point{lane, 0}));
    }
  } else if (source.form == CellSource::Form::x) {
    for (int lane = 0; lane < lane_count; ++lane)
      lanes[lane] = static_cast<Lane>(source.first + first.x + lane);
  } else {
    lanes.fill(static_cast<Lane>(source.first + first.y));
  }
}

// Its callers are themselves flattened for wide vectors, and would each get a copy of all of run().
[[gnu::noinline]] const Lanes& LaneValues::evaluate(Point first, int count, Word wanted) {
  with_wide_vectors([&] { run(first, count, wanted); });
  return stack_.front();
}

void LaneValues::run(Point first, int count, Word wanted) {
  undefined_ = 0;
  Lanes* above = stack_.data();
  for (std::size_t index = 0; index < code_.size(); ++index) {
    const Instruction& instruction = code_[index];
    if (instruction.operation == Operation::number) {
      above++->fill(static_cast<Lane>(instruction.operand));
    } else if (instruction.operation == Operation::param) {
      above++->fill(static_cast<Lane>(variables_[instruction.operand]));
    } else if (sources_[index].form != CellSource::Form::none) {
      load(sources_[index], first, count, wanted, *above++);
    } else {
      // A copy, so that the compiler need not fear that the operands overlap.
      const Lanes right = above[-1];
      if (!takes_one_operand(instruction.operation)) --above;
      operate_on_lanes(instruction.operation, above[-1], right);
    }
  }
}

}  // namespace mapgen
