#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/read/reader.hpp"

// Errors here name no file or line: the reader adds those.
namespace mapgen {

// Rows of characters, on their way to being a Map.
class Rows {
 public:
  // Returns the row's width. Refuses what is no glyph, and a size past the limits.
  int add(std::string_view row);
  Size size() const { return {width_, static_cast<int>(rows_.size())}; }
  std::string_view row(int y) const { return rows_[y]; }

  // Gives `map` its size and tiles, and a legend of one tile for each character, all of kind void.
  // Short rows are padded with spaces. Returns the characters that occur, not counting padding.
  std::vector<std::string> to_map(Map& map) const;

 private:
  std::vector<std::string> rows_;
  int width_ = 0;
};

// Makes each tile walkable or not, as `walls` or `walkable` says. False if neither is given.
bool apply_blocking(const ReadOptions& options, std::vector<Tile>& legend);

// Whether the values need no explaining: at most one of `#` and `X`, and one of `.` and `blank`.
bool are_obvious(const std::vector<std::string>& values, std::string_view blank);

// Gives the tiles that Rows::to_map() made their kinds and names: as the options say, or else the
// obvious way. Refuses to guess. With --legend it leaves them nameless, for apply_legend().
void classify(const std::vector<std::string>& characters, const ReadOptions& options,
              std::vector<Tile>& legend);

}  // namespace mapgen
