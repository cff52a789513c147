#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "map/pattern.hpp"

namespace mapgen {

// A stamp as `occurs` looks for it. Tiles go by name, so that it serves a map from a file too.
struct Motif {
  struct Symbol {
    std::vector<std::string> names;
    KindSet kinds = 0;

    friend bool operator==(const Symbol&, const Symbol&) = default;

    bool matches(const Tile& tile) const {
      return has_kind(kinds, tile.kind) || std::ranges::any_of(names, [&](const std::string& name) {
               return tile.answers_to(name);
             });
    }
  };

  std::vector<Symbol> symbols;
  std::vector<Pattern> forms;  // all different, and with no blank rows or columns at their edges
};

}  // namespace mapgen
