#include "analysis/cursor.hpp"

#include "base/text.hpp"
#include "language/syntax/lexer.hpp"

namespace mapgen::analysis {

Cursor::Cursor(std::string_view text, int offset) {
  const auto is_in_name = [](char32_t character) {
    return character != ':' && is_name_character(character);
  };
  // Not found is one before the start.
  from = static_cast<int>(text.substr(0, offset).find_last_of("\r\n") + 1);
  std::string_view rest = text.substr(from, text.find_first_of("\r\n", from) - from);
  const auto position = [&] { return static_cast<int>(rest.data() - text.data()); };
  while (position() < offset) {
    const int start = position();
    const char32_t character = take_character(rest);
    if (is_in_string) {
      if (character == '\\' && !rest.empty()) take_character(rest);
      is_in_string = character != '"';
      if (!is_in_string) from = position();
    } else if (character == ';') {
      comment = start;
      from = to = offset;
      return;
    } else if (!is_in_name(character)) {
      from = character == '$' ? start : position();
      is_in_string = character == '"';
    }
  }
  if (!is_in_string && from == position() && rest.starts_with('$')) rest.remove_prefix(1);
  for (to = position(); !rest.empty(); to = position()) {
    const char32_t character = take_character(rest);
    if (is_in_string ? character == '"' : !is_in_name(character)) break;
  }
}

}  // namespace mapgen::analysis
