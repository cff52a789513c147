#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mapgen {

constexpr char32_t invalid_character = 0xffffffff;

// Removes the first UTF-8 character from `text`, which is not empty. A byte that begins no valid
// character is removed alone, and gives invalid_character.
char32_t take_character(std::string_view& text);
std::string to_utf8(char32_t character);
std::string_view without_byte_order_mark(std::string_view text);
std::string lower_case(std::string_view text);

// Whether a terminal shows it in exactly one column.
bool is_single_column(char32_t character);
// Whether `text` is one such character.
bool is_glyph(std::string_view text);

// Users' text, safe for a terminal: controls and invalid bytes become escapes such as \x1b.
std::string printable(std::string_view text);
// The same in single quotes, and cut short if long: for naming a thing in a message.
std::string in_quotes(std::string_view text);

// A whole decimal number and nothing else.
std::optional<std::int64_t> parse_integer(std::string_view text);
// The parts between separators. Empty ones count, so there is always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);

// "1 room", "2 rooms".
std::string counted(std::uint64_t count, const std::string& noun);
// "a", "a or b", "a, b or c".
std::string list_of(std::span<const std::string_view> items, std::string_view last_word = "or");
// "did you mean 'x'?" for the candidate that `word` is likeliest a slip for, or "".
std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace mapgen
