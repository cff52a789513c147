#include <algorithm>

#include "base/text.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/text/rows.hpp"

namespace mapgen {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

// The value of each digit of "[line number] [DATA] digits". None for a blank line.
std::string digits_of(const std::string& line) {
  std::string lowered = lower_case(line);
  // BASIC needs no spaces around its keywords.
  const std::size_t keyword = lowered.find("data");
  const bool has_keyword = keyword != std::string::npos;
  if (has_keyword) lowered.replace(keyword, 4, " data ");
  std::string_view rest = lowered;
  std::string_view word = take_word(rest);
  if (word.empty()) return "";
  const bool more_follows = rest.find_first_not_of(" \t") != std::string_view::npos;
  if (more_follows && parse_integer(word)) word = take_word(rest);
  if (word == "data") word = take_word(rest);
  if (word.empty() || word.find_first_not_of(hex_digits) != std::string_view::npos ||
      !take_word(rest).empty()) {
    throw Error(in_quotes(line) + " is not one row of hex digits, such as 'DATA FFF0'");
  }
  std::string digits(word);
  for (char& digit : digits)
    digit = static_cast<char>(digit <= '9' ? digit - '0' : digit - 'a' + 10);
  return digits;
}

bool is_set(const std::string& digits, int x) { return ((digits[x / 4] >> (3 - x % 4)) & 1) != 0; }

// One past the last set bit.
int used_width(const std::string& digits) {
  int width = 4 * static_cast<int>(digits.find_last_not_of('\0') + 1);
  while (width > 0 && !is_set(digits, width - 1)) --width;
  return width;
}

// Checks a row against those before it. Returns the least width that it allows.
int check_row(const std::string& digits, const std::vector<std::string>& rows,
              std::optional<int> given_width) {
  const int bits = 4 * static_cast<int>(digits.size());
  if (!rows.empty() && digits.size() != rows.front().size()) {
    throw Error("this row has " + std::to_string(digits.size()) + " digits, but the first has " +
                std::to_string(rows.front().size()));
  }
  const int used = used_width(digits);
  if (!given_width) return std::max({used, bits - 7, 1});
  const std::string option = "--hex-width " + std::to_string(*given_width);
  if (*given_width > bits) {
    throw Error(option + " is more than this row's " + std::to_string(bits) + " bits");
  }
  if (*given_width < used) {
    throw Error(option + " would cut off the wall in column " + std::to_string(used));
  }
  return *given_width;
}

}  // namespace

bool read_hex(Reading& reading, Map& map) {
  std::vector<std::string> rows;
  int width = 0;
  std::vector<std::int64_t> lines;
  for (Input::Line line; reading.input.read_line(line);) {
    std::string digits = reading.at_line(line.number, [&] { return digits_of(line.text); });
    if (digits.empty()) continue;
    lines.push_back(line.number);
    reading.at_line(line.number, [&] {
      width = std::max(width, check_row(digits, rows, reading.options.hex_width));
      check_map_size(std::max(width, 4 * static_cast<int>(digits.size()) - 7),
                     std::ssize(rows) + 1);
    });
    rows.push_back(std::move(digits));
  }
  if (rows.empty()) return false;
  reading.first_line = lines.front();
  if (const std::int64_t gap = reading.input.ambiguous_gap(lines)) {
    reading.doubt(gap,
                  "an empty line may part two maps, but a hex file holds one; delete the line, or "
                  "give each map a file");
  }

  const int padding = 4 * static_cast<int>(rows.front().size()) - width;
  if (!reading.options.hex_width && padding > 0) {
    // Floor and padding are both zeros, so only a wall shows where the map ends.
    const auto ends_in_wall = [&](const std::string& row) { return is_set(row, width - 1); };
    const bool has_corners = ends_in_wall(rows.front()) && ends_in_wall(rows.back());
    if (!has_corners && 2 * std::ranges::count_if(rows, ends_in_wall) < std::ssize(rows)) {
      reading.doubt(0, "no wall shows where the rows end, so their last " +
                           std::to_string(padding) +
                           " bits may be floor or padding; give --hex-width");
    }
    reading.note(0, "read as " + std::to_string(width) + " cells wide, with " +
                        std::to_string(padding) + " bits of padding; --hex-width changes that");
  }
  map.size = {width, static_cast<int>(rows.size())};
  map.legend = {{"floor", " ", std::nullopt, Kind::floor}, {"wall", "#", std::nullopt, Kind::wall}};
  apply_blocking(reading.options, map.legend);
  map.tiles.resize(map.size.area());
  TileIndex* tile = map.tiles.data();
  for (const std::string& digits : rows) {
    for (int x = 0; x < width; ++x) *tile++ = is_set(digits, x) ? 1 : 0;
  }
  reading.at_line(reading.first_line, [&] { apply_legend(reading.options, map); });
  return true;
}

}  // namespace mapgen
