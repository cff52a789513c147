#pragma once

#include <cstdint>
#include <optional>

namespace mapgen {

// What a measure or an expression gives. Empty when undefined: a distance with no way, a division
// by zero, an overflow, or a proof that passed its limits.
using Quantity = std::optional<std::int64_t>;

constexpr bool holds(Quantity quantity) { return quantity.value_or(0) != 0; }

}  // namespace mapgen
