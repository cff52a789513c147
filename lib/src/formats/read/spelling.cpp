#include "formats/read/spelling.hpp"

#include <algorithm>
#include <array>
#include <locale>
#include <sstream>
#include <utility>

#include "base/text.hpp"

namespace mapgen {

std::string_view trimmed(std::string_view text) {
  constexpr std::array<std::string_view, 3> blanks = {" ", "\t", "\xc2\xa0"};  // the last is U+00A0
  for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::optional<double> parse_decimal(std::string_view text) {
  if (text.find_first_not_of("0123456789+-.,eE") != std::string_view::npos) return std::nullopt;
  std::string digits(text);
  std::ranges::replace(digits, ',', '.');
  std::istringstream stream(digits);
  stream.imbue(std::locale::classic());
  double number = 0;
  if (stream >> number && stream.eof()) return number;
  return std::nullopt;
}

std::string plain_spelling(std::string_view value) {
  value = trimmed(value);
  if (is_glyph(value)) return std::string(value);
  if (const auto whole = parse_integer(value)) return std::to_string(*whole);
  const std::optional<double> number = parse_decimal(value);
  if (!number) return lower_case(value);
  std::ostringstream stream;
  stream.imbue(std::locale::classic());
  stream.precision(15);
  stream << *number + 0.0;  // which makes 0 of -0
  return stream.str();
}

std::string identifier_of(std::string_view name) {
  // Each of a million objects may take a copy.
  constexpr std::size_t longest = 200;
  std::string identifier;
  for (name = trimmed(name.substr(0, 2 * longest)); !name.empty() && identifier.size() < longest;) {
    const char32_t character = take_character(name);
    const bool is_letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    const bool is_kept = is_letter || (character >= '0' && character <= '9') ||
                         (character > 0xa0 && character != invalid_character);
    identifier += is_kept ? to_utf8(character) : "_";
  }
  return identifier;
}

}  // namespace mapgen
