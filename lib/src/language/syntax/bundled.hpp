#pragma once

#include <span>
#include <string_view>

namespace mapgen {

// A file of definitions/, compiled in.
struct BundledDefinition {
  std::string_view name;
  bool is_part = false;  // for including: it has no map of its own
  std::string_view text;

  // Its opening comment's first line.
  std::string_view summary() const;
};

std::span<const BundledDefinition> bundled_definitions();
// Null if there is none of that name.
const BundledDefinition* find_bundled(std::string_view name);

}  // namespace mapgen
