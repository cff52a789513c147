#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "map/map.hpp"

namespace mapgen {

// The text that `find --like` looks for: a part of a map, at an unknown offset. Spaces and question
// marks are unknown cells.
class Fragment {
 public:
  // `name` is for messages. Throws an Error if the text is no map, or has no known cell.
  Fragment(std::string_view text, const std::string& name);

  bool occurs_in(const Map& map) const;
  // Its characters that no tile of the legend is shown as.
  std::vector<std::string_view> unknown_glyphs(const std::vector<Tile>& legend) const;

 private:
  struct KnownCell {
    Point cell;
    int glyph = 0;  // indexes glyphs_
  };

  void read_line(std::string_view line, int y, const std::string& name);

  std::vector<std::string> glyphs_;
  std::vector<KnownCell> known_;  // those that rule out most places first
  Size size_;
};

}  // namespace mapgen
