#pragma once

#include <string_view>

namespace mapgen::analysis {

// What lies round a byte of a text, as far as its own line tells.
struct Cursor {
  Cursor(std::string_view text, int offset);

  // The name that it touches, with any `$`; or all that is between the quotes that it is in.
  int from = 0;
  int to = 0;
  bool is_in_string = false;
  int comment = -1;  // the ';' before it, if it is in a comment
};

}  // namespace mapgen::analysis
