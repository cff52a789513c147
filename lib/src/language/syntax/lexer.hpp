#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "language/syntax/reporter.hpp"

namespace mapgen {

// Digits, '_', ':' and letters of any script; not the punctuation and symbols that editors slip in.
bool is_name_character(char32_t character);

struct Token {
  enum class Kind : std::uint8_t {
    word,  // a reference's colons are part of it
    param,
    number,
    decimal,
    string,
    symbol,
    invalid,  // already reported
    end,
  };

  Kind kind = Kind::end;
  Location location;
  bool starts_line = false;
  std::string text;  // a string's contents; a param's name
  std::int64_t number = 0;

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
  // In any letter case.
  bool is_word(std::string_view word) const;
};

// Thrown once a mistake has been reported, to skip the rest of its statement.
struct SyntaxError : GiveUp {};

// The tokens of one source, one at a time.
class Lexer {
 public:
  Lexer(Reporter& reporter, Location part);
  Lexer(Reporter& reporter, int file) : Lexer(reporter, reporter.whole(file)) {}

  const Token& peek() const { return next_; }
  Token take();
  // Whether the next token is on the line of the last.
  bool line_goes_on() const { return !next_.starts_line && next_.kind != Token::Kind::end; }
  // Whether a draft stops here, so that what is open is to be taken as closed.
  bool is_cut_off() const { return reporter_.is_quiet && next_.kind == Token::Kind::end; }
  Location last_location() const { return last_; }
  // Of the tokens so far, without comments or spacing.
  std::uint64_t hash() const { return hash_; }

  Reporter& reporter() const { return reporter_; }
  // Reports that the next token is not `wanted`, and throws a SyntaxError.
  [[noreturn]] void expected(const std::string& wanted, const std::string& hint = "");

 private:
  Token scan();
  bool skip_blanks();
  void skip_name();
  void scan_number(Token& token);
  void scan_string(Token& token);
  void scan_symbol(Token& token);
  void refuse(Token& token, const std::string& message, const std::string& hint = "");
  int offset() const { return static_cast<int>(rest_.data() - start_); }

  Reporter& reporter_;
  int file_;
  const char* start_;
  std::string_view rest_;
  Token next_;
  Location last_;
  std::uint64_t hash_ = fnv1a_basis;
};

}  // namespace mapgen
