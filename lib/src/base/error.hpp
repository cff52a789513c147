#pragma once

#include <stdexcept>

namespace mapgen {

// Bad usage, input or I/O. The message is for the user, and whole: it names the file and line
// where there is one.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace mapgen
