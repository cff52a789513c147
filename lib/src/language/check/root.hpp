#pragma once

#include "language/check/checker.hpp"
#include "language/load.hpp"

namespace mapgen {

// Empty if there is none, which is reported unless the options allow it.
std::optional<TypeId> choose_root(const LoadOptions& options, Checker& checker);

// Reads the keys that only the root has, and works out the map's size and legend. `used` starts
// with the root.
void check_root(std::span<const TypeId> used, const LoadOptions& options, Checker& checker);

// Reports each `ensure` of the root that `size` alone breaks, since every seed would fail on it.
void refuse_unwanted_size(TypeId root, Size size, Checker& checker);

}  // namespace mapgen
