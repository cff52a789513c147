#pragma once

#include "language/check/checker.hpp"
#include "language/load.hpp"
#include "language/map_legend.hpp"

namespace mapgen {

// Whether the root has a quest but nothing to make a map from, so that it can only be a legend's.
bool is_root_of_legend(TypeId root, const Checker& checker);

// The last stage of loading a definition that serves as a legend, in place of check_root(). Every
// tile counts, whether the root places it or not, and the root needs no size.
MapLegend check_as_legend(std::optional<TypeId> root, const std::vector<TypeId>& used,
                          Checker& checker);

}  // namespace mapgen
