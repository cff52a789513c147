#pragma once

#include <string>

namespace mapgen {

struct Diagnostic {
  bool is_error = true;  // else a warning
  std::string file;
  int line = 0;  // from 1; 0 if it concerns no line
  int column = 0;
  std::string message;
  std::string hint;
  std::string excerpt;    // the line, or a part of a long one, safe to print
  std::string underline;  // spaces and carets to go beneath it

  // "file:line:column: error: message", the excerpt and the hint; each line ends in a newline.
  std::string text() const;
};

}  // namespace mapgen
