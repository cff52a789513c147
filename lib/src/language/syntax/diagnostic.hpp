#pragma once

#include <optional>
#include <string>

namespace mapgen {

// Some bytes of a source.
struct Location {
  int file = 0;
  int offset = 0;
  int length = 0;

  Location through(Location last) const {
    return last.file == file && last.offset >= offset
               ? Location{file, offset, last.offset + last.length - offset}
               : *this;
  }
};

struct Diagnostic {
  bool is_error = true;  // else a warning
  std::string file;
  int line = 0;  // from 1; 0 if it concerns no line
  int column = 0;
  std::string message;
  std::string hint;
  std::string excerpt;    // the line, or a part of a long one, safe to print
  std::string underline;  // spaces and carets to go beneath it

  int length = 0;  // in characters, up to the end of its line; at least 1 if it has a column
  std::optional<Location> location;

  // "file:line:column: error: message", the excerpt and the hint; each line ends in a newline.
  std::string text() const;
};

}  // namespace mapgen
