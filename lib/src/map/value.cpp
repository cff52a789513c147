#include "map/value.hpp"

#include <algorithm>

namespace mapgen {
namespace {

Stretch members(const Span& span, Variables variables) {
  const std::int64_t from = span.low.in(variables);
  const std::int64_t to = span.high.in(variables);
  // Ends that come from params can cross on some seeds.
  const std::int64_t low = std::min(from, to);
  const std::int64_t high = std::max(from, to);
  return Stretch::narrowed(low, high, span.step.in(variables), low, high);
}

}  // namespace

bool Value::has_variables() const {
  return std::any_of(spans.begin(), spans.end(), [](const Span& span) {
    return span.low.variable >= 0 || span.high.variable >= 0 || span.step.variable >= 0;
  });
}

bool Value::has_unit(Unit unit) const {
  return std::any_of(spans.begin(), spans.end(), [&](const Span& span) {
    return span.low.unit == unit || span.high.unit == unit;
  });
}

std::int64_t Value::lowest() const {
  std::int64_t result = spans.front().low.amount;
  for (const Span& span : spans) result = std::min(result, span.low.amount);
  return result;
}

std::int64_t Value::highest() const {
  std::int64_t result = spans.front().low.amount;
  for (const Span& span : spans) {
    const Stretch stretch = members(span, {});
    result = std::max(result, stretch.first + (stretch.count - 1) * stretch.step);
  }
  return result;
}

std::int64_t Value::draw_member(Random& random, Variables variables) const {
  if (spans.size() == 1) {
    if (spans.front().low == spans.front().high) return spans.front().low.in(variables);
    const Stretch stretch = members(spans.front(), variables);
    return stretch.first + draw_rank(stretch.count, random) * stretch.step;
  }
  std::int64_t total = 0;
  for (const Span& span : spans) total += members(span, variables).count;
  std::int64_t rank = draw_rank(total, random);
  for (const Span* span = spans.data();; ++span) {
    const Stretch stretch = members(*span, variables);
    if (rank < stretch.count) return stretch.first + rank * stretch.step;
    rank -= stretch.count;
  }
}

}  // namespace mapgen
