#pragma once

#include <string_view>
#include <vector>

#include "language/syntax/diagnostic.hpp"
#include "lsp/protocol.hpp"

namespace mapgen::lsp {

// Translates between the bytes of a text and the protocol's positions: a line, and a count of
// UTF-16 units in it, both from 0. A line ends in \n, \r\n or \r. The text must outlive this.
class Positions {
 public:
  explicit Positions(std::string_view text);

  // One past the end of its line, or of the text, means that end.
  int offset_of(const Json& position) const;
  Json range_of(Location location);

 private:
  Json position_of(int offset);

  std::string_view text_;
  std::vector<int> line_starts_{0};
  // The latest answer, from which the next counts on, so that one long line is not read many times.
  int counted_offset_ = 0;
  int counted_units_ = 0;
};

}  // namespace mapgen::lsp
