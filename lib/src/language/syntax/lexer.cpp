#include "language/syntax/lexer.hpp"

#include <array>

#include "base/text.hpp"

namespace mapgen {
namespace {

bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
bool starts_with_digit(std::string_view text) { return !text.empty() && is_digit(text.front()); }

// No-break spaces come with text pasted from a page, and byte-order marks with joined files.
bool is_blank(char32_t character) {
  return character == ' ' || character == '\t' || character == '\f' || character == 0xa0 ||
         character == 0xfeff;
}

std::string hint_for(char32_t character) {
  if (character == invalid_character) return "save the file as UTF-8";
  if (character == '#')
    return "a comment starts with ';', and a glyph or colour goes in \"quotes\"";
  if (character == '\'' || (character >= 0x2018 && character <= 0x201f)) {
    return "text goes in straight double quotes, \"like this\"";
  }
  if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212) {
    return "this is a typographic dash; write '-'";
  }
  if (character == '&' || character == '!') return "write 'and', 'or' and 'not' as words";
  if (character == '=') return "a value follows its key after a space; to compare, write '=='";
  return "";
}

}  // namespace

bool is_name_character(char32_t character) {
  if (character < 0x80) {
    return is_digit(character) || character == '_' || character == ':' ||
           ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
  }
  return character >= 0xc0 && character != 0xd7 && character != 0xf7 &&
         (character < 0x2000 || character > 0x303f) && (character < 0xfe00 || character > 0xffff) &&
         character != invalid_character;
}

bool Token::is_word(std::string_view word) const {
  return kind == Kind::word && text.size() == word.size() && lower_case(text) == word;
}

Lexer::Lexer(Reporter& reporter, Location part)
    : reporter_(reporter),
      file_(part.file),
      start_(reporter.source(file_).text.data()),
      rest_(reporter.text(part)),
      last_{file_} {
  if (rest_.starts_with("\xff\xfe") || rest_.starts_with("\xfe\xff") ||
      rest_.substr(0, 2).find('\0') != std::string_view::npos) {
    reporter.give_up({file_}, "this file is UTF-16, or is not text", "save it as UTF-8");
  }
  next_ = scan();
  next_.starts_line = false;
}

Token Lexer::take() {
  last_ = next_.location;
  hash_ = fnv1a(reporter_.text(last_), fnv1a(" ", hash_));
  return std::exchange(next_, scan());
}

void Lexer::expected(const std::string& wanted, const std::string& hint) {
  if (!line_goes_on() && last_.length > 0) {
    reporter_.error({file_, last_.offset + last_.length, 1},
                    "expected " + wanted + " after " + in_quotes(reporter_.text(last_)), hint);
  } else if (next_.kind == Token::Kind::end) {
    reporter_.error(next_.location, "expected " + wanted, hint);
  } else if (next_.kind != Token::Kind::invalid) {
    reporter_.error(next_.location,
                    "expected " + wanted + ", not " + in_quotes(reporter_.text(next_.location)),
                    hint);
  }
  throw SyntaxError{};
}

// Gives whether a line ended.
bool Lexer::skip_blanks() {
  bool line_ended = false;
  while (!rest_.empty()) {
    std::string_view after = rest_;
    const char32_t character = take_character(after);
    if (character == ';') {
      after.remove_prefix(std::min(after.find_first_of("\r\n"), after.size()));
    } else if (character == '\n' || character == '\r') {
      line_ended = true;
    } else if (!is_blank(character)) {
      break;
    }
    rest_ = after;
  }
  return line_ended;
}

void Lexer::skip_name() {
  for (std::string_view after = rest_;
       !after.empty() && is_name_character(take_character(after));) {
    rest_ = after;
  }
}

Token Lexer::scan() {
  Token token;
  token.starts_line = skip_blanks();
  token.location = {file_, offset(), 0};
  if (rest_.empty()) return token;

  const std::string_view from = rest_;
  if (starts_with_digit(rest_)) {
    scan_number(token);
  } else if (rest_.front() == '"') {
    scan_string(token);
  } else {
    const std::size_t sigil = rest_.front() == '$' ? 1 : 0;
    rest_.remove_prefix(sigil);
    skip_name();
    token.kind = sigil == 0 ? Token::Kind::word : Token::Kind::param;
    token.text = from.substr(sigil, from.size() - rest_.size() - sigil);
    if (token.text.empty()) {
      rest_ = from;
      scan_symbol(token);
    }
  }
  token.location.length = offset() - token.location.offset;
  return token;
}

void Lexer::refuse(Token& token, const std::string& message, const std::string& hint) {
  token.kind = Token::Kind::invalid;
  reporter_.error({file_, token.location.offset, offset() - token.location.offset}, message, hint);
}

void Lexer::scan_number(Token& token) {
  const std::string_view from = rest_;
  const auto skip_digits = [&] {
    while (starts_with_digit(rest_)) rest_.remove_prefix(1);
  };
  token.kind = Token::Kind::number;
  skip_digits();
  if (rest_.starts_with('.') && starts_with_digit(rest_.substr(1))) {
    token.kind = Token::Kind::decimal;
    rest_.remove_prefix(1);
    skip_digits();
  }
  const std::size_t left_after_digits = rest_.size();
  skip_name();
  token.text = from.substr(0, from.size() - rest_.size());
  if (rest_.size() != left_after_digits) {
    refuse(token, in_quotes(token.text) + " is neither a number nor a name",
           "a number is decimal and has no unit but '%'; a name starts with a letter");
  } else if (token.kind == Token::Kind::number) {
    const std::optional<std::int64_t> number = parse_integer(token.text);
    if (!number) refuse(token, "this number is past the limit of 2^63 - 1");
    token.number = number.value_or(0);
  }
}

void Lexer::scan_string(Token& token) {
  constexpr std::string_view escapes = "\"\\nt";
  constexpr std::string_view escaped = "\"\\\n\t";
  token.kind = Token::Kind::string;
  bool is_utf8 = true;
  bool stray_backslash = false;
  rest_.remove_prefix(1);
  while (!rest_.starts_with('"')) {
    if (rest_.empty() || rest_.front() == '\n' || rest_.front() == '\r') {
      refuse(token, "this text has no closing quote",
             R"(text ends on its line; write \" for a quote in it, and \\ for a backslash)");
      return;
    }
    if (rest_.front() == '\\' && rest_.size() > 1 && escapes.find(rest_[1]) != std::string::npos) {
      token.text += escaped[escapes.find(rest_[1])];
      rest_.remove_prefix(2);
      continue;
    }
    stray_backslash = stray_backslash || rest_.front() == '\\';
    const std::string_view before = rest_;
    is_utf8 = take_character(rest_) != invalid_character && is_utf8;
    token.text += before.substr(0, before.size() - rest_.size());
  }
  rest_.remove_prefix(1);
  if (!is_utf8) {
    refuse(token, "this text is not UTF-8", hint_for(invalid_character));
  } else if (stray_backslash) {
    refuse(token, "this text has a backslash that escapes nothing", R"(write \\ for a backslash)");
  }
}

void Lexer::scan_symbol(Token& token) {
  constexpr auto symbols =
      std::to_array<std::string_view>({"..", "->", "<=", ">=", "==", "!=", "{", "}", "(", ")", ",",
                                       "|", "%", "+", "-", "*", "/", "<", ">"});
  const auto skip_line = [&] {
    rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
  };
  if (rest_.starts_with("//") || rest_.starts_with("# ")) {
    skip_line();
    refuse(token, "a comment starts with ';'");
    return;
  }
  for (const std::string_view symbol : symbols) {
    if (rest_.starts_with(symbol)) {
      token.kind = Token::Kind::symbol;
      token.text = symbol;
      rest_.remove_prefix(symbol.size());
      return;
    }
  }
  const std::string_view from = rest_;
  const char32_t character = take_character(rest_);
  // One message for a whole quotation, or for a doubled sign such as &&.
  const std::string message = "unexpected " + in_quotes(from.substr(0, from.size() - rest_.size()));
  rest_.remove_prefix(std::min(rest_.find_first_of(" \t\r\n{}"), rest_.size()));
  refuse(token, message, hint_for(character));
}

}  // namespace mapgen
