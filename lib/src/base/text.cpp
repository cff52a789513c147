#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace mapgen {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;
};

// Controls, and the invisible characters that reorder or break a line.
constexpr auto control_ranges = std::to_array<CharacterRange>({{0x00, 0x1f},
                                                               {0x7f, 0x9f},
                                                               {0x200b, 0x200f},
                                                               {0x2028, 0x202e},
                                                               {0x2060, 0x206f},
                                                               {0xfeff, 0xfeff},
                                                               {0xfffe, 0xffff}});

// Unicode's blocks of combining marks, and its East Asian wide and emoji characters. A table, as
// wcwidth() depends on the locale, and a definition must load alike everywhere.
constexpr auto zero_or_double_width_ranges = std::to_array<CharacterRange>({
    {0x00ad, 0x00ad},   {0x0300, 0x036f},   {0x0483, 0x0489},   {0x0591, 0x05bd},
    {0x0610, 0x061c},   {0x064b, 0x065f},   {0x1100, 0x11ff},   {0x1ab0, 0x1aff},
    {0x1dc0, 0x1dff},   {0x20d0, 0x20ff},   {0x231a, 0x231b},   {0x2329, 0x232a},
    {0x23e9, 0x23ec},   {0x23f0, 0x23f0},   {0x23f3, 0x23f3},   {0x25fd, 0x25fe},
    {0x2614, 0x2615},   {0x2648, 0x2653},   {0x267f, 0x267f},   {0x2693, 0x2693},
    {0x26a1, 0x26a1},   {0x26aa, 0x26ab},   {0x26bd, 0x26be},   {0x26c4, 0x26c5},
    {0x26ce, 0x26ce},   {0x26d4, 0x26d4},   {0x26ea, 0x26ea},   {0x26f2, 0x26f3},
    {0x26f5, 0x26f5},   {0x26fa, 0x26fa},   {0x26fd, 0x26fd},   {0x2705, 0x2705},
    {0x270a, 0x270b},   {0x2728, 0x2728},   {0x274c, 0x274c},   {0x274e, 0x274e},
    {0x2753, 0x2755},   {0x2757, 0x2757},   {0x2795, 0x2797},   {0x27b0, 0x27b0},
    {0x27bf, 0x27bf},   {0x2b1b, 0x2b1c},   {0x2b50, 0x2b50},   {0x2b55, 0x2b55},
    {0x2e80, 0xa4cf},   {0xa960, 0xa97f},   {0xac00, 0xd7ff},   {0xf900, 0xfaff},
    {0xfe00, 0xfe6f},   {0xff00, 0xff60},   {0xffe0, 0xffe6},   {0x16fe0, 0x1b2ff},
    {0x1f004, 0x1f004}, {0x1f0cf, 0x1f0cf}, {0x1f18e, 0x1faff}, {0x20000, 0xeffff},
});

bool is_in(std::span<const CharacterRange> ranges, char32_t character) {
  return std::any_of(ranges.begin(), ranges.end(), [&](CharacterRange range) {
    return character >= range.first && character <= range.last;
  });
}

bool is_visible(char32_t character) {
  return character != invalid_character && !is_in(control_ranges, character);
}

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
  const auto at = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return table[i * (b.size() + 1) + j];
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        at(i, j) = i + j;
        continue;
      }
      at(i, j) = std::min(
          {at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
      }
    }
  }
  return at(a.size(), b.size());
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const std::string_view bytes = text;
  text.remove_prefix(1);
  if (first < 0x80) return first;

  const std::size_t length = first >= 0xf8   ? 0
                             : first >= 0xf0 ? 4
                             : first >= 0xe0 ? 3
                             : first >= 0xc0 ? 2
                                             : 0;
  if (length == 0 || length > bytes.size()) return invalid_character;
  char32_t character = first & (0x7f >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return invalid_character;
    character = (character << 6) | (byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> least_of_length = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xd800 && character <= 0xdfff;
  if (character < least_of_length[length] || character > 0x10ffff || surrogate) {
    return invalid_character;
  }
  text = bytes.substr(length);
  return character;
}

std::string to_utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  std::string bytes(1, static_cast<char>((0xff80 >> trailing) | (character >> (6 * trailing))));
  for (int index = trailing - 1; index >= 0; --index) {
    bytes += static_cast<char>(0x80 | ((character >> (6 * index)) & 0x3f));
  }
  return bytes;
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

bool is_single_column(char32_t character) {
  return is_visible(character) && !is_in(zero_or_double_width_ranges, character);
}

bool is_glyph(std::string_view text) {
  return !text.empty() && is_single_column(take_character(text)) && text.empty();
}

std::string printable(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const bool visible = is_visible(take_character(text));
    for (const char byte : before.substr(0, before.size() - text.size())) {
      if (visible) {
        result += byte;
      } else {
        result += {'\\', 'x', digits[(byte >> 4) & 15], digits[byte & 15]};
      }
    }
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr int longest = 80;
  std::string_view rest = text;
  for (int count = 0; count < longest && !rest.empty(); ++count) take_character(rest);
  return '\'' + printable(text.substr(0, text.size() - rest.size())) +
         (rest.empty() ? "'" : "...'");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t first = 0; first <= text.size(); first += parts.back().size() + 1)
    parts.push_back(text.substr(first, text.find(separator, first) - first));
  return parts;
}

std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string list_of(std::span<const std::string_view> items, std::string_view last_word) {
  std::string result;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) result += index + 1 < items.size() ? ", " : ' ' + std::string(last_word) + ' ';
    result += items[index];
  }
  return result;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
  constexpr std::size_t longest_compared = 40;
  if (word.size() > longest_compared) return "";
  const std::string typed = lower_case(word);
  std::size_t to_beat = std::min<std::size_t>(word.size() / 3, 2) + 1;
  std::string_view best;
  for (const std::string_view candidate : candidates) {
    if (candidate.size() >= word.size() + to_beat || word.size() >= candidate.size() + to_beat) {
      continue;
    }
    const std::size_t distance = edit_distance(typed, lower_case(candidate));
    if (distance < to_beat) {
      to_beat = distance;
      best = candidate;
    }
  }
  return best.empty() ? "" : "did you mean " + in_quotes(best) + "?";
}

}  // namespace mapgen
