#include "formats/write/json_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace mapgen {
namespace {

void put_json_character(Output& output, char32_t character) {
  constexpr std::u32string_view special = U"\"\\\b\f\n\r\t";
  constexpr std::string_view escapes = R"("\bfnrt)";
  constexpr std::string_view hex_digits = "0123456789abcdef";
  if (const std::size_t index = special.find(character); index != std::u32string_view::npos) {
    output << '\\' << escapes[index];
  } else if (character < ' ') {
    output << "\\u00" << hex_digits[character >> 4] << hex_digits[character & 15];
  } else {
    output << to_utf8(character == invalid_character ? U'\ufffd' : character);
  }
}

}  // namespace

Output& operator<<(Output& output, JsonString string) {
  const bool plain = std::all_of(string.text.begin(), string.text.end(), [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  });
  if (plain) return output << '"' << string.text << '"';
  output << '"';
  while (!string.text.empty()) put_json_character(output, take_character(string.text));
  return output << '"';
}

void put_json(Output& output, double real) {
  if (!std::isfinite(real)) {
    output << "null";
    return;
  }
  const bool is_fixed = real == 0 || (std::abs(real) >= 1e-4 && std::abs(real) < 1e15);
  std::array<char, 32> digits{};
  const char* end =
      std::to_chars(digits.data(), digits.data() + digits.size(), real,
                    is_fixed ? std::chars_format::fixed : std::chars_format::scientific)
          .ptr;
  output << std::string_view(digits.data(), end - digits.data());
  if (is_fixed && real == std::trunc(real)) output << ".0";
}

void put_json(Output& output, const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) output << JsonString{*text};
  if (const auto* whole = std::get_if<std::int64_t>(&datum)) output << *whole;
  if (const auto* real = std::get_if<double>(&datum)) put_json(output, *real);
}

}  // namespace mapgen
