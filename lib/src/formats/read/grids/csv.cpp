#include <algorithm>
#include <deque>
#include <set>

#include "base/text.hpp"
#include "formats/read/grids/csv_fields.hpp"
#include "formats/read/grids/value_grid.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/spelling.hpp"

namespace mapgen {
namespace {

// numpy spends 25 bytes on a number.
constexpr std::size_t csv_cell_bytes = 64;
// Titles and the separator are told from these first lines.
constexpr std::size_t sampled_lines = 24;

// Tiled keeps a tile's flips in the top three bits, and writes the result with a sign.
void drop_flips(std::string& field) {
  const std::optional<std::int64_t> number = field.size() > 8 ? parse_integer(field) : std::nullopt;
  if (!number || *number < INT32_MIN || *number > UINT32_MAX) return;
  const std::uint32_t tile = static_cast<std::uint32_t>(*number) & 0x1fffffff;
  constexpr std::uint32_t most_tiles = 1 << 20;  // a larger number is no tile of Tiled's
  if (tile < most_tiles) field = std::to_string(tile);
}

// "1," or "[1" shows that the line was not split as its writer meant.
void refuse_stray_marks(const std::string& field) {
  if (field.size() > 1 && field.starts_with('"'))
    throw Error(in_quotes(field) + " has no closing quote on its line");
  if (field.size() < 2 || field.find_first_of(",;\t[]{}") == std::string::npos) return;
  if (is_glyph(trimmed(field)) || (parse_decimal(field) && !field.ends_with(','))) return;
  throw Error(in_quotes(field) + " is not one value; part all values by the same separator");
}

bool is_word(const std::string& field) {
  return !field.empty() && !is_glyph(field) && !parse_decimal(field);
}

class CsvReader {
 public:
  explicit CsvReader(Reading& reading) : reading_(reading) {}

  bool read(Map& map) {
    for (Input::Line line; sample_.size() < sampled_lines && next_line(line);) {
      sample_.push_back(line);
    }
    if (sample_.empty()) return false;
    std::vector<std::string_view> texts;
    texts.reserve(sample_.size());
    for (const Input::Line& line : sample_) texts.emplace_back(line.text);
    separator_ = choose_separator(texts);
    skip_titles();
    reading_.first_line = sample_.front().number;
    for (const Input::Line& line : sample_) add_row(line);
    for (Input::Line line; next_line(line);) add_row(line);
    reading_.at_line(reading_.first_line, [&] {
      drop_padding();
      drop_labels();
      refuse_rows_of_text();
      reading_.warn(reading_.first_line, grid_.to_map(reading_.options, map));
    });
    return true;
  }

 private:
  bool next_line(Input::Line& line) {
    while (reading_.input.read_line(line, csv_cell_bytes)) {
      if (line.text.find_first_not_of(' ') != std::string::npos) return true;
    }
    return false;
  }

  // A title holds a word that the grid does not, and is of another width, or is alone in its row,
  // or names the columns of a grid of numbers. The lines are judged from the last up, so that two
  // can share a word.
  void skip_titles() {
    std::set<std::string> below;
    std::size_t width = 0;
    for (std::size_t index = sample_.size(); index-- > 0;) {
      split_csv_line(sample_[index].text, separator_, fields_);
      const auto is_new = [&](const std::string& field) {
        return is_word(field) && !below.contains(plain_spelling(field));
      };
      const auto words = std::ranges::count_if(fields_, is_new);
      const auto filled = std::ssize(fields_) - std::ranges::count(fields_, "");
      const bool is_other_width = fields_.size() + 1 < width || fields_.size() > width + 1;
      const bool are_all_different =
          std::set(fields_.begin(), fields_.end()).size() == fields_.size();
      const bool names_columns = are_all_different && !std::ranges::any_of(below, is_word);
      const bool is_heading = words == filled && (words == 1 || names_columns);
      const bool is_comment = words > 0 && fields_[0].starts_with('#');
      if (width > 1 && words > 0 && (is_other_width || is_heading || is_comment)) {
        reading_.note(
            sample_[index].number,
            in_quotes(sample_[index].text) + " is taken for a title, and the grid begins below");
        sample_.erase(sample_.begin(), sample_.begin() + static_cast<int>(index) + 1);
        return;
      }
      for (const std::string& field : fields_) below.insert(plain_spelling(field));
      if (filled > 0) width = std::max(width, fields_.size());
    }
  }

  void add_row(const Input::Line& line) {
    split_csv_line(line.text, separator_, fields_);
    // Tiled's XML has a comma after every row but the last.
    const int width = grid_.size().width;
    if (grid_.size().height == 0) has_last_comma_ = fields_.back().empty();
    if (has_last_comma_ && std::ssize(fields_) == width - 1) fields_.emplace_back();
    if (std::ssize(fields_) == width + 1 && width > 0 && fields_.back().empty()) fields_.pop_back();
    reading_.at_line(line.number, [&] {
      grid_.begin_row();
      for (std::string& field : fields_) {
        drop_flips(field);
        refuse_stray_marks(field);
        grid_.add(field);
      }
      grid_.end_row();
    });
    // Some programs end each row twice.
    const std::int64_t gap = line.number - std::exchange(last_line_, line.number);
    if (grid_.size().height == 2) first_gap_ = gap;
    if (grid_.size().height > 1 && (gap != first_gap_ || gap > 2)) warn_of_gap(line.number - 1);
  }

  void warn_of_gap(std::int64_t line) {
    reading_.warn(line,
                  "an empty row is skipped, as a CSV file holds one map; use JSON for several");
  }

  // Empty cells are either a value like any other, or else padding that fills whole rows and the
  // outer columns. A grid with just one other value needs them for its second.
  void drop_padding() {
    const std::vector<std::string>& values = grid_.values();
    if (std::ranges::count(values, "") == 0) return;
    if (values.size() == 1) throw Error("the grid has only empty cells");
    const Size size = grid_.size();
    std::vector<int> filled(size.height);
    Box used;
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        if (grid_.at({x, y}).empty()) continue;
        ++filled[y];
        used = used.empty() ? Box::at({x, y}) : used.joined(Box::at({x, y}));
      }
    }
    const auto is_whole = [&](int count) { return count == 0 || count == used.width; };
    if (values.size() == 2 || !std::ranges::all_of(filled, is_whole)) return;
    grid_.crop(used.x, used.right(), [&](int y) { return filled[y] > 0; });
    if (grid_.size().height < used.height) warn_of_gap(0);
  }

  // pandas numbers the columns from 0, and the rows too unless it is told not to.
  void drop_labels() {
    const Size size = grid_.size();
    const auto counts_up = [&](Point cell, Point step) {
      int number = 0;
      for (; Box::of(size).contains(cell); cell = cell + step) {
        if (grid_.at(cell) != std::to_string(number++)) return 0;
      }
      return number;
    };
    if (grid_.at({0, 0}).empty() && counts_up({1, 0}, {1, 0}) > 0 &&
        counts_up({0, 1}, {0, 1}) > 0) {
      reading_.note(reading_.first_line, "the first row and column are taken for labels");
      grid_.crop(1, size.width, [](int y) { return y > 0; });
    } else if (size.height > 1 && counts_up({0, 0}, {1, 0}) > 3) {
      reading_.warn(reading_.first_line,
                    "this row counts from 0 as a header does, but is read as cells; if it is a "
                    "header, save the grid without it");
    }
  }

  void refuse_rows_of_text() const {
    const auto is_short = [](const std::string& value) {
      return value.size() < 3 || is_glyph(value);
    };
    if (grid_.size().width > 1 || std::ranges::all_of(grid_.values(), is_short)) return;
    throw Error(
        "each row is one value, so this does not look like CSV; say --input text if it is "
        "a text map");
  }

  Reading& reading_;
  std::deque<Input::Line> sample_;
  char separator_ = ',';
  std::vector<std::string> fields_;
  ValueGrid grid_;
  bool has_last_comma_ = false;
  std::int64_t last_line_ = 0;
  std::int64_t first_gap_ = 0;
};

}  // namespace

bool read_csv(Reading& reading, Map& map) { return CsvReader(reading).read(map); }

}  // namespace mapgen
