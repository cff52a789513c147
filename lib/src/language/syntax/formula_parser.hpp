#pragma once

#include "language/syntax/syntax.hpp"

namespace mapgen {

// Reads an expression from the rest of the line. Throws a SyntaxError.
std::shared_ptr<const Formula> parse_formula(Lexer& lexer);
// Reads one bracketed expression, and nothing after it.
std::shared_ptr<const Formula> parse_bracketed_formula(Lexer& lexer);

}  // namespace mapgen
