#pragma once

#include <span>

#include "language/keys.hpp"
#include "layouts/layout.hpp"

namespace mapgen::analysis {

// A layout's settings and roles, as rows like those of the table of keys. They last for ever.
std::span<const KeyInfo> layout_keys(const LayoutInfo& layout);

}  // namespace mapgen::analysis
