#pragma once

#include "language/syntax/syntax.hpp"

namespace mapgen {

// Reads an expression from the rest of the line. That of a check may end in `when` and a
// condition. Throws a SyntaxError.
std::shared_ptr<const Formula> parse_formula(Lexer& lexer, bool is_check);
// Reads one bracketed expression, and nothing after it.
std::shared_ptr<const Formula> parse_bracketed_formula(Lexer& lexer);

}  // namespace mapgen
