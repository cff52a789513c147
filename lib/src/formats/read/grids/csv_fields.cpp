#include "formats/read/grids/csv_fields.hpp"

#include <algorithm>

#include "formats/read/spelling.hpp"

namespace mapgen {
namespace {

// Moves a field in quotes from `text`, which begins with one, to `field`. False if it has no end,
// as when the quote is itself a cell's character.
bool take_quoted(std::string_view& text, std::string_view separators, std::string& field) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] != '"') {
      field += text[at];
    } else if (text.substr(at + 1).starts_with('"')) {
      field += text[++at];
    } else {
      const std::string_view rest = text.substr(at + 1);
      const std::size_t end = std::min(rest.find_first_of(separators), rest.size());
      if (!trimmed(rest.substr(0, end)).empty()) return false;
      text = rest.substr(end);
      return true;
    }
  }
  return false;
}

}  // namespace

std::string_view without_braces(std::string_view line) {
  constexpr std::size_t none = std::string_view::npos;
  std::string_view row = trimmed(line);
  if (row.starts_with('}') || row.starts_with(']')) {
    if (row.ends_with(';') || row.ends_with(',')) row.remove_suffix(1);
    return row.find_first_not_of("}]) \t") == none ? "" : line;
  }
  // A declaration may come first, as in `int level[2][3] = {`.
  if (const std::size_t sign = row.find('='); sign != none && sign > 0)
    row = trimmed(row.substr(sign + 1));
  if (!row.starts_with('{') && !row.starts_with('[')) return line;
  const std::size_t first = row.find_first_not_of("{[ \t");
  if (first == none) return "";
  // Before a separator, a bracket is itself a cell's character.
  const std::size_t end = row.find_first_of("}]", first);
  if (end == none || end == first || row[first] == ',' || row[first] == ';') return line;
  const std::size_t rest = row.find_first_not_of("}]),; \t", end);
  const bool ends_line = rest == none || row[rest] == '/' || row[rest] == '#';
  return ends_line ? row.substr(first, end - first) : line;
}

void split_csv_line(std::string_view line, char separator, std::vector<std::string>& fields) {
  const bool by_blanks = separator == ' ';
  const std::string_view separators = by_blanks ? " \t" : std::string_view(&separator, 1);
  const auto is_separator = [&](char byte) {
    return byte == separator || (by_blanks && byte == '\t');
  };
  if (by_blanks) line = trimmed(line);
  fields.clear();
  while (true) {
    while (line.starts_with(' ') || (by_blanks && line.starts_with('\t'))) line.remove_prefix(1);
    std::string& field = fields.emplace_back();
    if (line.starts_with('"') && take_quoted(line, separators, field)) {
      field = std::string(trimmed(field));
    } else {
      const auto size = std::ranges::find_if(line, is_separator) - line.begin();
      field = size == 1 ? line.substr(0, line[0] == '\t' ? 0 : 1) : trimmed(line.substr(0, size));
      line.remove_prefix(size);
    }
    if (line.empty()) return;
    line.remove_prefix(1);
  }
}

char choose_separator(std::span<const std::string_view> lines) {
  constexpr std::string_view separators = "\t;,";
  const std::string_view last = lines.back();
  const std::string_view other = lines[lines.size() - std::min<std::size_t>(lines.size(), 2)];
  std::vector<std::string> fields;
  const auto count = [&](std::string_view line, char separator) {
    // A tab after each comma is padding.
    const auto holds = [&](std::string_view part) {
      return line.find(part) != std::string_view::npos;
    };
    const bool tabs_are_padding = holds(",\t") && !holds("\t,");
    split_csv_line(separator == '\t' && tabs_are_padding ? "" : line, separator, fields);
    return fields.size();
  };
  // The comma is tried last, since it may be a decimal point. One field with a separator after it
  // does not count as two.
  for (const char separator : separators) {
    const std::size_t width = count(last, separator);
    if (width > (fields.back().empty() ? 2 : 1) && count(other, separator) == width)
      return separator;
  }
  const auto widest = [&](char separator) {
    return std::max(count(last, separator), count(other, separator));
  };
  const char best = std::ranges::max(separators, {}, widest);
  return widest(best) > 1 && (count(last, best) > 1 || count(last, ' ') == 1) ? best : ' ';
}

}  // namespace mapgen
