#include "language/axis.hpp"

#include <algorithm>
#include <limits>

namespace mapgen {
namespace {

bool is_relative(const Span& span) {
  return span.low.unit == Unit::relative || span.high.unit == Unit::relative;
}

std::int64_t position_of(const Term& term, int spare, const Axis& axis, Variables variables) {
  const std::int64_t amount = term.in(variables);
  if (term.unit == Unit::relative) return axis.parent_start + amount;
  return axis.frame_start + (term.unit == Unit::cells ? amount : spare * amount / 100);
}

}  // namespace

int FittingValues::lowest() const {
  std::int64_t result = first_.first;
  for (const Stretch& stretch : others_) result = std::min(result, stretch.first);
  return static_cast<int>(result);
}

int FittingValues::highest() const {
  const auto last_of = [](Stretch stretch) {
    return stretch.first + (stretch.count - 1) * stretch.step;
  };
  std::int64_t result = last_of(first_);
  for (const Stretch& stretch : others_) result = std::max(result, last_of(stretch));
  return static_cast<int>(result);
}

int FittingValues::smaller_than(int size) const {
  int result = lowest();
  const int half_way = (result + size) / 2;
  for_each([&](int member) {
    if (member <= half_way) result = std::max(result, member);
  });
  return result;
}

void list_sizes(const Value& size, const Value* position, const Axis& axis, Variables variables,
                FittingValues& sizes) {
  // The most that fits, for a size that keeps to the frame and for one that may leave it.
  std::int64_t within = axis.frame_length;
  std::int64_t beyond = axis.map_length;
  if (position != nullptr) {
    within = beyond = 0;
    for (const Span& span : position->spans) {
      const bool floats = span.low.unit == Unit::percent;
      const std::int64_t start = std::max<std::int64_t>(position_of(span.low, 0, axis, variables),
                                                        is_relative(span) ? 0 : axis.frame_start);
      const int end = is_relative(span) ? axis.map_length : axis.frame_start + axis.frame_length;
      within = std::max(within, end - start);
      beyond = std::max(beyond, axis.map_length - (floats ? 0 : start));
    }
  }
  sizes.clear();
  for (const Span& span : size.spans) {
    sizes.add(Stretch::narrowed(size_of(span.low, axis, variables),
                                size_of(span.high, axis, variables), span.step.in(variables), 1,
                                is_relative(span) || axis.may_leave ? beyond : within));
  }
}

void list_positions(const Value* position, int length, const Axis& axis, Variables variables,
                    FittingValues& positions) {
  const int spare = axis.frame_length - length;
  const auto add = [&](std::int64_t low, std::int64_t high, std::int64_t step, bool may_leave) {
    // A box larger than its frame slides the other way, and covers it.
    if (spare < 0 && low > high) std::swap(low, high);
    positions.add(
        may_leave || spare < 0
            ? Stretch::narrowed(low, high, step, 0, axis.map_length - length)
            : Stretch::narrowed(low, high, step, axis.frame_start, axis.frame_start + spare));
  };
  positions.clear();
  if (position == nullptr) {
    add(axis.frame_start, axis.frame_start + spare, 1, false);
    return;
  }
  for (const Span& span : position->spans) {
    add(position_of(span.low, spare, axis, variables),
        position_of(span.high, spare, axis, variables), span.step.in(variables), is_relative(span));
  }
}

std::int64_t least_size(const Value& size, const Axis& axis, Variables variables) {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const Span& span : size.spans) least = std::min(least, size_of(span.low, axis, variables));
  return least;
}

}  // namespace mapgen
