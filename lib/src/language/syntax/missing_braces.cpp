#include "language/syntax/missing_braces.hpp"

#include <algorithm>
#include <string_view>

#include "language/keys.hpp"

namespace mapgen {
namespace {

int indentation_at(Location location, const Reporter& reporter) {
  const int start = reporter.line_start(location);
  const std::string_view before = reporter.text({location.file, start, location.offset - start});
  return static_cast<int>(std::min(before.find_first_not_of(" \t"), before.size()));
}

}  // namespace

int count_missing_braces(Reporter& reporter, int file) {
  int open = 0;
  for (Lexer lexer(reporter, file); lexer.peek().kind != Token::Kind::end; lexer.take()) {
    if (lexer.peek().is("{")) ++open;
    if (lexer.peek().is("}") && open > 0) --open;
  }
  return open;
}

bool MissingBraces::take_one(Location opening, const Lexer& lexer) {
  const Token& next = lexer.peek();
  if (count_ == 0 || !next.starts_line || next.kind == Token::Kind::string) return false;
  const Reporter& reporter = lexer.reporter();
  const int outer = indentation_at(opening, reporter);
  const int own = indentation_at(next.location, reporter);
  if (own > outer || (own == outer && next.is("}"))) return false;
  if (own == outer) {
    // Some write a structure's keys without indentation, and some editors begin a line without any.
    const bool is_first = lexer.last_location().offset == opening.offset;
    const bool is_last =
        next.location.offset + next.location.length == reporter.whole(opening.file).length;
    if ((is_first && is_last) ||
        (own == 0 && find_key(plain_key(next.text), in_structure | in_root) != nullptr))
      return false;
  }
  --count_;
  return true;
}

}  // namespace mapgen
