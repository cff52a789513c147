#include "formats/read/sniff.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "formats/read/grids/csv_fields.hpp"
#include "formats/read/spelling.hpp"

namespace mapgen {
namespace {

bool looks_like_json(std::string_view start) {
  std::string marks;
  for (const char byte : start.substr(0, 400)) {
    if (std::string_view(" \t\r\n").find(byte) == std::string_view::npos) marks += byte;
  }
  if (marks.starts_with("{\"") || marks.starts_with("[{\"")) return true;
  return marks.starts_with("[[") && marks.find_first_of("0123456789-\"tf") == 2 &&
         marks.find_first_of(",]") != std::string::npos;
}

bool looks_like_csv(std::string_view start) {
  constexpr std::size_t most_lines = 24;
  constexpr std::size_t most_titles = 4;
  const std::string_view whole = start;
  std::vector<std::string_view> lines;
  while (!start.empty() && lines.size() < most_lines) {
    const std::size_t end = std::min(start.find_first_of("\r\n"), start.size());
    // A long line is cut off where the bytes end.
    const bool is_cut = end == start.size() && whole.size() > 60'000 && !lines.empty();
    if (!trimmed(start.substr(0, end)).empty() && !is_cut) lines.push_back(start.substr(0, end));
    start.remove_prefix(std::min(end + 1, start.size()));
  }
  if (lines.empty()) return false;
  const char separator = choose_separator(lines);
  const auto is_number = [](const std::string& field) { return parse_decimal(field).has_value(); };
  const auto is_value = [&](const std::string& field) {
    const bool is_word =
        field.find_first_not_of("abcdefghijklmnopqrstuvwxyz_TRUEFALS") == field.npos;
    return is_number(field) || is_glyph(field) || (is_word && field.size() > 2);
  };
  std::vector<std::string> fields;
  std::size_t width = 0;
  std::size_t rows = 0;
  for (; rows < lines.size(); ++rows) {
    split_csv_line(lines[lines.size() - 1 - rows], separator, fields);
    if (fields.back().empty()) fields.pop_back();
    if (rows == 0) width = fields.size();
    // Text maps have spaces between their characters too, and commas among them.
    const bool is_row = (width > 1 && std::ranges::all_of(fields, is_number)) ||
                        (width > 2 && separator != ' ' && std::ranges::all_of(fields, is_value));
    if (fields.size() != width || !is_row) break;
  }
  const std::size_t titles = lines.size() - rows;
  return titles == 0 ? rows > 1 || separator != ' ' : titles <= most_titles && rows > titles;
}

}  // namespace

std::string_view sniff_format(std::string_view start) {
  const std::string_view text =
      start.substr(std::min(start.find_first_not_of(" \t\r\n"), start.size()));
  const auto holds = [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (text.starts_with("<?xml") || text.starts_with("<map ") || text.starts_with("<!-- "))
    return "tiled";
  if (looks_like_json(text)) return holds("\"LDtk Project JSON\"") ? "ldtk" : "json";
  if (text.starts_with("DATA ")) return "hex";
  if (text.starts_with("type octile")) return "movingai";
  return looks_like_csv(start) ? "csv" : "";
}

}  // namespace mapgen
