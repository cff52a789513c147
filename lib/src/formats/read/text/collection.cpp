#include <algorithm>
#include <bitset>
#include <span>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/spelling.hpp"
#include "formats/read/text/rows.hpp"
#include "language/map_legend.hpp"
#include "map/outside.hpp"

// Many text maps in one file, as Sokoban's levels are published. The file is cut into paragraphs at
// its empty lines and comments, and a paragraph is a map with perhaps titles above and below. A row
// that is taken for a title goes unchecked, so in doubt a line is a row.
namespace mapgen {
namespace {

using Bytes256 = std::bitset<256>;

Bytes256 bytes_of(std::string_view text) {
  Bytes256 bytes;
  for (const char byte : text) bytes.set(static_cast<unsigned char>(byte));
  return bytes;
}

bool is_letter_or_digit(char byte) {
  return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || (byte >= '0' && byte <= '9');
}

// The characters that the options show to be cells.
Bytes256 cell_bytes(const ReadOptions& options) {
  Bytes256 bytes = bytes_of(options.walls.value_or(options.walkable.value_or("#X.")));
  if (!options.legend) return bytes;
  for (const MapLegend::Entry& entry : options.legend->entries) bytes |= bytes_of(entry.tile.glyph);
  return bytes;
}

// "Title:" and its like, whatever follows.
bool is_field(std::string_view line) {
  const std::size_t colon = line.find(": ");
  const std::string_view name = line.substr(0, colon);
  return colon != std::string_view::npos && colon > 2 && name[0] >= 'A' && name[0] <= 'Z' &&
         std::ranges::all_of(name.substr(1), [](char byte) { return byte >= 'a' && byte <= 'z'; });
}

// Three letters or digits together, or a number.
bool has_word(std::string_view line) {
  int run = 0;
  return line.find_first_not_of("0123456789 \t") == std::string_view::npos ||
         std::ranges::any_of(line, [&](char byte) {
           run = is_letter_or_digit(byte) ? run + 1 : 0;
           return run == 3;
         });
}

// Whether it is mostly letters and digits, and not only such as are known to be cells.
bool is_wordy(std::string_view line, const Bytes256& cells) {
  const auto is_foreign = [&](char byte) {
    return is_letter_or_digit(byte) && !cells[static_cast<unsigned char>(byte)];
  };
  const auto marks =
      std::ssize(line) - std::ranges::count(line, ' ') - std::ranges::count(line, '\t');
  return is_field(line) || (2 * std::ranges::count_if(line, is_letter_or_digit) >= marks &&
                            std::ranges::any_of(line, is_foreign));
}

// Sokoban's levels may spell a blank as `_` or `-`, since mail and web pages drop spaces. Those of
// a margin become void.
void blank_out_margins(const ReadOptions& options, Map& map) {
  const auto stands_for_blank = [&](const Tile& tile) {
    return tile.walkable() && tile.name == "floor" && (tile.glyph == "_" || tile.glyph == "-") &&
           options.walkable.value_or("").find(tile.glyph) == std::string::npos;
  };
  if (std::ranges::none_of(map.legend, stands_for_blank)) return;
  BitGrid blanks;
  map.select(blanks,
             [&](const Tile& tile) { return stands_for_blank(tile) || is_walkable_blank(tile); });
  make_margins_void(map, blanks);
}

class Collection {
 public:
  explicit Collection(Reading& reading) : reading_(reading), cells_(cell_bytes(reading.options)) {}

  bool read(Map& map) {
    while (read_paragraph()) {
      const std::span<const Input::Line> rows = find_rows();
      const Input::Line* const first = rows.data();
      // A title below a map is its own, unless another has come first.
      for (const Input::Line& line : lines_) {
        const bool is_row = &line >= first && &line < first + rows.size();
        if (!is_row) take_title(line.text, rows.empty() || &line < first);
      }
      if (rows.empty()) continue;
      make_map(rows, map);
      return true;
    }
    return false;
  }

 private:
  // False at the end. A comment that ends a paragraph is left for the next.
  bool read_paragraph() {
    lines_.clear();
    if (!reading_.next_title.empty()) reading_.title = std::exchange(reading_.next_title, "");
    std::size_t bytes = 0;
    for (Input::Line line; reading_.input.read_line(line);) {
      const std::string_view text = trimmed(line.text);
      const bool is_comment = text.starts_with(';') && !cells_[';'];
      // A row of void is as wide as the rest, where an editor leaves a stray space or two.
      const bool is_gap = text.empty() && (lines_.empty() ? line.text.size() < 3
                                                          : line.text.size() < width_of_last());
      if (is_comment && lines_.empty()) take_title(text.substr(1), true);
      if (is_comment && !lines_.empty()) take_comment_below(trimmed(text.substr(1)));
      if ((is_comment || is_gap) && !lines_.empty()) return true;
      if (is_comment || is_gap) continue;
      bytes += line.text.size();
      lines_.push_back(line);
      reading_.at_line(line.number, [&] {
        check_map_size(1, std::ssize(lines_));
        if (bytes > 4 * limits::map_cells) throw Error("this map is past the limit of 2^28 cells");
      });
    }
    return !lines_.empty();
  }

  // It is this paragraph's if it ends it, and else the next one's.
  void take_comment_below(std::string_view text) {
    const std::string_view next = reading_.input.ahead();
    if (next.empty() || next.front() == '\n' || next.front() == '\r')
      return take_title(text, false);
    reading_.next_title = text;
  }

  std::size_t width_of_last() const {
    const auto begins_character = [](char byte) { return (byte & 0xc0) != 0x80; };
    return std::ranges::count_if(lines_.back().text, begins_character);
  }

  std::span<const Input::Line> find_rows() const {
    std::span<const Input::Line> rows = lines_;
    Bytes256 seen = cells_;
    bool has_plain_row = false;
    for (const Input::Line& line : lines_) {
      if (is_wordy(line.text, cells_) || trimmed(line.text).empty()) continue;
      seen |= bytes_of(line.text);
      has_plain_row = true;
    }
    // A map may be all digits or letters, but then its rows are of one width, and either have no
    // spaces or begin with the same wall.
    const auto fits = [&](const Input::Line& line, const Input::Line& other) {
      return line.text.size() == other.text.size() &&
             (line.text.find(' ') == std::string::npos ||
              (line.text[0] == other.text[0] && cells_[static_cast<unsigned char>(line.text[0])] &&
               line.text[0] != ' '));
    };
    const auto is_title = [&](const Input::Line& line, const Input::Line& next) {
      if (trimmed(line.text).empty()) return !has_plain_row || is_wordy(next.text, seen);
      if (has_plain_row && !has_word(line.text)) return false;
      return is_wordy(line.text, seen) && (&line == &next || !fits(line, next));
    };
    const auto inner = [&] { return rows.size() > 1 ? 1 : 0; };
    while (!rows.empty() && is_title(rows.front(), rows[inner()])) rows = rows.subspan(1);
    while (!rows.empty() && is_title(rows.back(), rows[rows.size() - 1 - inner()])) {
      rows = rows.first(rows.size() - 1);
    }
    return rows;
  }

  void take_title(std::string_view text, bool is_above) {
    text = trimmed(text);
    const bool says_so = lower_case(text.substr(0, 6)) == "title:";
    if (says_so) text = trimmed(text.substr(6));
    if (text.empty() || (!says_so && is_field(text))) return;
    if (says_so || is_above || reading_.title.empty()) reading_.title = text;
  }

  void make_map(std::span<const Input::Line> lines, Map& map) {
    const ReadOptions& options = reading_.options;
    reading_.first_line = lines.front().number;
    Rows rows;
    for (const Input::Line& line : lines)
      reading_.at_line(line.number, [&] { rows.add(line.text); });
    reading_.at_line(reading_.first_line, [&] {
      classify(rows.to_map(map), options, map.legend);
      apply_legend(options, map);
      blank_out_margins(options, map);
    });
    // Where blanks are the only floor, as in a maze with a gap in its wall, taking the outside away
    // would leave just the pockets, and one of those would pass.
    BitGrid other_floor;
    map.select(other_floor, [](const Tile& tile) { return tile.walkable() && tile.glyph != " "; });
    const bool keeps_blanks = options.walkable && options.walkable->find(' ') != std::string::npos;
    reading_.has_outside = other_floor.any() && !keeps_blanks;
  }

  Reading& reading_;
  Bytes256 cells_;
  std::vector<Input::Line> lines_;
};

}  // namespace

bool read_collection(Reading& reading, Map& map) { return Collection(reading).read(map); }

}  // namespace mapgen
