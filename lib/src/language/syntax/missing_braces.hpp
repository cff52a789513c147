#pragma once

#include "language/syntax/lexer.hpp"

namespace mapgen {

// How many '{' of a file no '}' closes.
int count_missing_braces(Reporter& reporter, int file);

// Guesses where a draft's missing '}' belong, so that what follows them is not taken to be inside.
// A block ends where the indentation says so, but only while a brace is missing.
class MissingBraces {
 public:
  explicit MissingBraces(int count = 0) : count_(count) {}

  // Whether the block that opens at `opening` ends before the lexer's next token. If so, that uses
  // up a missing brace.
  bool take_one(Location opening, const Lexer& lexer);

 private:
  int count_;
};

}  // namespace mapgen
