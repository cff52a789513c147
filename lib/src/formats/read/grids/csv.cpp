#include <algorithm>
#include <deque>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/read/grids/csv_fields.hpp"
#include "formats/read/grids/csv_labels.hpp"
#include "formats/read/grids/value_grid.hpp"
#include "formats/read/listing.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/spelling.hpp"
#include "language/map_legend.hpp"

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
  explicit CsvReader(Reading& reading) : reading_(reading), listing_(reading.options) {}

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
    drop_labels();
    drop_padding();
    refuse_rows_of_text();
    if (const std::int64_t gap = reading_.input.ambiguous_gap(row_lines_)) {
      reading_.doubt(gap,
                     "an empty row may be a row of the map, or may part two maps; fill it in, "
                     "delete it, or give each map a file");
    }
    grid_.to_map(reading_, map);
    return true;
  }

 private:
  bool next_line(Input::Line& line) {
    while (reading_.input.read_line(line, csv_cell_bytes)) {
      line.text = std::string(without_braces(line.text));
      if (line.text.find_first_not_of(' ') != std::string::npos) return true;
    }
    return false;
  }

  // Whether --walls, --walkable or --legend gives the value a meaning.
  bool is_named(const std::string& value) const {
    const MapLegend* legend = reading_.options.legend.get();
    const std::optional<std::int64_t> number = parse_integer(value);
    const auto matches = [&](const MapLegend::Entry& entry) {
      return entry.tile.glyph == value || (number && entry.has_number(*number)) ||
             lower_case(entry.tile.name) == lower_case(identifier_of(value));
    };
    return listing_.has(value) ||
           (legend != nullptr && std::ranges::any_of(legend->entries, matches));
  }

  // Whether most of the line's values are also found in the rows below it.
  bool is_like_rows(const std::set<std::string>& below) const {
    const auto known = std::ranges::count_if(fields_, [&](const std::string& field) {
      return !field.empty() && below.contains(plain_spelling(field));
    });
    return 2 * known > std::ssize(fields_) - std::ranges::count(fields_, "");
  }

  // Drops the title at that index of the sample, and all that is above it.
  void drop_titles(std::size_t index, const std::set<std::string>& below, bool has_holes) {
    for (const std::string& field : fields_) heading_.push_back(plain_spelling(field));
    const Input::Line title = sample_[index];
    // Empty cells are only padding if they lie round a grid that has two other values.
    const bool is_empty_a_value = has_holes || (below.contains("") && below.size() < 3);
    bool drops_rows = false;
    for (std::size_t above = 0; above < index; ++above) {
      split_csv_line(sample_[above].text, separator_, fields_);
      const bool is_empty = std::ranges::all_of(fields_, &std::string::empty);
      const bool is_row = is_empty ? is_empty_a_value : is_like_rows(below);
      drops_rows = drops_rows || (fields_.size() > 1 && is_row);
    }
    sample_.erase(sample_.begin(), sample_.begin() + static_cast<int>(index) + 1);
    if (drops_rows) {
      reading_.doubt(title.number, in_quotes(title.text) +
                                       " looks like a title, but there are rows above it; a CSV "
                                       "file holds one map, so give each a file");
    }
    reading_.note(title.number,
                  in_quotes(title.text) + " is taken for a title, and the grid begins below");
  }

  // A title holds a word that the grid does not, and is of another width, or is alone in its row,
  // or names the columns of a grid of numbers. The lines are judged from the last up, so that two
  // can share a word.
  void skip_titles() {
    std::set<std::string> below;
    std::size_t width = 0;
    bool has_holes = false;  // an empty cell lies between two others of a row
    for (std::size_t index = sample_.size(); index-- > 0;) {
      split_csv_line(sample_[index].text, separator_, fields_);
      const auto is_new = [&](const std::string& field) {
        return is_word(field) && !below.contains(plain_spelling(field)) && !is_named(field);
      };
      const auto words = std::ranges::count_if(fields_, is_new);
      const auto filled = std::ssize(fields_) - std::ranges::count(fields_, "");
      const bool is_other_width = fields_.size() + 1 < width || fields_.size() > width + 1;
      const bool are_all_different =
          std::set(fields_.begin(), fields_.end()).size() == fields_.size();
      const bool names_columns = are_all_different && !std::ranges::any_of(below, is_word);
      const bool is_heading = words == filled && (words == 1 || names_columns);
      const bool is_comment = words > 0 && fields_[0].starts_with('#');
      if (width > 1 && words > 0 && (is_other_width || is_heading || is_comment) &&
          !is_like_rows(below)) {
        return drop_titles(index, below, has_holes);
      }
      for (const std::string& field : fields_) below.insert(plain_spelling(field));
      if (filled > 0) width = std::max(width, fields_.size());
      const auto first = std::ranges::find_if_not(fields_, &std::string::empty);
      has_holes = has_holes || std::any_of(first, first + filled, std::mem_fn(&std::string::empty));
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
    row_lines_.push_back(line.number);
  }

  void crop(int left, int right, const std::function<bool(int y)>& is_kept) {
    grid_.crop(left, right, is_kept);
    std::vector<std::int64_t> kept;
    for (int y = 0; y < std::ssize(row_lines_); ++y) {
      if (is_kept(y)) kept.push_back(row_lines_[y]);
    }
    row_lines_ = std::move(kept);
  }

  // The box around the cells that are not empty, and how many of those each row has.
  std::pair<Box, std::vector<int>> find_filled() const {
    const Size size = grid_.size();
    if (std::ranges::count(grid_.values(), "") == 0) {
      return {Box::of(size), std::vector(size.height, size.width)};
    }
    std::vector<int> filled(size.height);
    Box used;
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        if (grid_.at({x, y}).empty()) continue;
        ++filled[y];
        used = used.empty() ? Box::at({x, y}) : used.joined(Box::at({x, y}));
      }
    }
    if (used.empty()) reading_.input.fail(reading_.first_line, "the grid has only empty cells");
    return {used, filled};
  }

  void drop_labels() {
    const Box used = find_filled().first;
    const CsvLabels labels = find_csv_labels(
        grid_, used, heading_, [&](const std::string& value) { return is_named(value); });
    reading_.doubt(reading_.first_line, labels.doubt);
    if (!labels.top_row && !labels.first_column) return;
    reading_.note(reading_.first_line, !labels.top_row ? "the first column is taken for labels"
                                       : !labels.first_column
                                           ? "the first row is taken for labels"
                                           : "the first row and column are taken for labels");
    crop(used.x + (labels.first_column ? 1 : 0), used.right(),
         [&](int y) { return y >= used.y + (labels.top_row ? 1 : 0) && y < used.bottom(); });
  }

  // Empty cells are either a value like any other, or else padding that fills whole rows and the
  // outer columns. A grid with just one other value needs them for its second.
  void drop_padding() {
    if (std::ranges::count(grid_.values(), "") == 0) return;
    const auto found = find_filled();
    const Box used = found.first;
    const std::vector<int>& filled = found.second;
    const auto is_whole = [&](int count) { return count == 0 || count == used.width; };
    if (grid_.values().size() == 2 || !std::ranges::all_of(filled, is_whole)) return;
    crop(used.x, used.right(), [&](int y) { return filled[y] > 0; });
  }

  void refuse_rows_of_text() const {
    const auto is_short = [](const std::string& value) {
      return value.size() < 3 || is_glyph(value);
    };
    if (grid_.size().width > 1 || std::ranges::all_of(grid_.values(), is_short)) return;
    reading_.input.fail(
        reading_.first_line,
        "each row is one value, so this does not look like CSV; say --input text if it is "
        "a text map");
  }

  Reading& reading_;
  Listing listing_;
  std::deque<Input::Line> sample_;
  char separator_ = ',';
  std::vector<std::string> fields_;
  ValueGrid grid_;
  bool has_last_comma_ = false;
  std::vector<std::string> heading_;  // the lowest title
  std::vector<std::int64_t> row_lines_;
};

}  // namespace

bool read_csv(Reading& reading, Map& map) { return CsvReader(reading).read(map); }

}  // namespace mapgen
