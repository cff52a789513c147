#include "formats/read/sniff.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "formats/read/grids/csv_fields.hpp"
#include "formats/read/spelling.hpp"

namespace mapgen {
namespace {

// Whether the text opens like a JSON object, or like a list of lists with commas.
bool looks_like_json(std::string_view text) {
  const std::size_t first = text.find_first_not_of("[{ \t\r\n");
  if (first == std::string_view::npos) return false;
  const std::string_view brackets = text.substr(0, first);
  if (std::ranges::count(brackets, '{') > 0) return text[first] == '"';
  return std::ranges::count(brackets, '[') > 1 && text.find_first_of("0123456789-\"tf") == first &&
         text.find(',') != std::string_view::npos;
}

bool is_plain_number(const std::string& field) { return parse_decimal(field).has_value(); }

bool is_plain_value(const std::string& field) {
  const bool is_word = field.find_first_not_of("abcdefghijklmnopqrstuvwxyz_TRUEFALS") == field.npos;
  return is_plain_number(field) || is_glyph(field) || (is_word && field.size() > 2);
}

// A table ends in rows of equally many values, and those are most of its lines.
bool looks_like_table(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = without_braces(text.substr(0, end));
    if (!trimmed(line).empty()) lines.push_back(line);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  if (lines.empty()) return false;
  const char separator = choose_separator(lines);
  std::vector<std::string> fields;
  std::size_t width = 0;
  for (const std::string_view line : std::span(lines).last(lines.size() / 2 + 1)) {
    split_csv_line(line, separator, fields);
    if (fields.back().empty()) fields.pop_back();
    if (width == 0) width = fields.size();
    if (fields.size() != width || width < 2) return false;
    // Text maps have spaces and commas among their characters too.
    const bool takes_words = width > 2 && separator != ' ';
    if (!std::ranges::all_of(fields, takes_words ? is_plain_value : is_plain_number)) return false;
  }
  return separator != ' ' || lines.size() > 1;
}

}  // namespace

std::string_view sniff_format(std::string_view start, bool is_whole_file) {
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
  const std::string_view whole_lines = is_whole_file ? start : start.substr(0, start.rfind('\n'));
  return looks_like_table(whole_lines) ? "csv" : "";
}

}  // namespace mapgen
