#include "formats/read/grids/value_grid.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/listing.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/spelling.hpp"
#include "formats/read/text/rows.hpp"

namespace mapgen {
namespace {

CellTraits traits_of_value(const std::string& value, Listing& listing) {
  CellTraits traits{.number = parse_integer(value)};
  traits.is_listed = value.empty() ? listing.has("") : listing.offer("values", value);
  traits.is_empty = value.empty() || traits.number == -1;  // as Tiled writes an empty cell
  if (is_glyph(value)) {
    traits.glyph = value;
  } else if (!traits.is_empty && !traits.number) {
    traits.names = {identifier_of(value)};
  }
  return traits;
}

}  // namespace

void ValueGrid::begin_row() {
  check_map_size(size_.width, size_.height + 1);
  column_ = 0;
}

int ValueGrid::index_of(std::string_view spelling) {
  constexpr std::size_t longest = 200;
  const auto known = spellings_.find(spelling);
  if (known != spellings_.end()) return known->second;
  if (spelling.size() > longest) {
    throw Error(in_quotes(spelling) + " is past the limit of 200 bytes for a cell's value");
  }
  const std::string value = plain_spelling(spelling);
  if (printable(value) != value) throw Error(in_quotes(value) + " is not printable UTF-8");
  const auto [found, is_new] = spellings_.try_emplace(value, static_cast<int>(values_.size()));
  if (is_new) {
    if (values_.size() == limits::tiles) throw Error("past the limit of 65,535 different tiles");
    values_.push_back(value);
  }
  // Other spellings are kept only to save time, and there can be any number of them.
  if (spellings_.size() < std::size_t{4} * limits::tiles)
    spellings_.emplace(spelling, found->second);
  return found->second;
}

void ValueGrid::add(std::string_view value) {
  const bool is_digit = value.size() == 1 && value[0] >= '0' && value[0] <= '9';
  if (is_digit) return add_number(value[0] - '0');
  push(index_of(value));
}

void ValueGrid::push(int index) {
  if (++column_ > limits::map_side) check_map_size(column_, size_.height + 1);
  // A row that is too long is only counted, as end_row() will refuse it.
  if (size_.height == 0 || column_ <= size_.width) cells_.push_back(static_cast<TileIndex>(index));
}

void ValueGrid::end_row() {
  if (size_.height > 0 && column_ != size_.width) {
    throw Error("this row has " + std::to_string(column_) + " values, but the first has " +
                std::to_string(size_.width));
  }
  size_ = {column_, size_.height + 1};
}

void ValueGrid::crop(int left, int right, const std::function<bool(int y)>& is_kept) {
  std::vector<std::string> values;
  std::vector<int> renumbered(values_.size(), -1);
  std::vector<TileIndex> cells;
  for (int y = 0; y < size_.height; ++y) {
    if (!is_kept(y)) continue;
    for (int x = left; x < right; ++x) {
      int& index = renumbered[cells_[y * size_.width + x]];
      if (index < 0) {
        index = static_cast<int>(values.size());
        values.push_back(at({x, y}));
      }
      cells.push_back(static_cast<TileIndex>(index));
    }
  }
  size_ = {right - left, static_cast<int>(cells.size()) / (right - left)};
  cells_ = std::move(cells);
  values_ = std::move(values);
}

void ValueGrid::to_map(Reading& reading, Map& map) {
  const ReadOptions& options = reading.options;
  const std::int64_t line = reading.first_line;
  if (cells_.empty()) reading.input.fail(line, "the grid has no cells");
  Listing listing(options);
  std::vector<CellTraits> value_traits;
  value_traits.reserve(values_.size());
  for (const std::string& value : values_) value_traits.push_back(traits_of_value(value, listing));
  if (are_obvious(values_, "")) {
    for (CellTraits& traits : value_traits)
      traits.kind = traits.is_empty || traits.glyph == "." ? Kind::floor : Kind::wall;
  }

  Meanings meanings(options, map.legend);
  const auto first_cell = [&](std::size_t value) {
    const auto cell = static_cast<int>(std::ranges::find(cells_, value) - cells_.begin());
    return Point{cell % size_.width, cell / size_.width};
  };
  // One map may lack what the next has, but a list that fits nowhere is likely to want its commas.
  if (!listing.matched_any()) reading.warn(line, listing.complaint());
  std::string doubt;
  const auto numbers = std::ranges::count_if(
      value_traits, [](const CellTraits& traits) { return traits.number.has_value(); });
  std::vector<TileIndex> tiles;
  for (const CellTraits& traits : value_traits) {
    const std::optional<Meaning> meaning =
        reading.at_line(line, [&] { return meanings.of(traits); });
    if (!meaning && !options.legend) reading.input.fail(line, listing.request());
    if (!meaning) reading.input.fail(line, meanings.unmatched(traits, first_cell(tiles.size())));
    // "n/a" or a slip of the hand would be a hole in a wall.
    const std::string& value = values_[tiles.size()];
    if (doubt.empty() && numbers > 1 && !parse_decimal(value) &&
        meaning->decided_by == DecidedBy::omission) {
      doubt =
          "the cell at " + point_text(first_cell(tiles.size())) + " is " +
          (value.empty() ? "empty" : in_quotes(value)) +
          " among numbers; correct it, or list it in --walls if it blocks, or else list it with "
          "the other floors in --walkable" +
          (value.empty() ? ", as nothing after a last comma" : "");
    }
    tiles.push_back(meaning->tile);
  }
  reading.doubt(line, doubt);
  const auto is_id = [](const CellTraits& traits) {
    return traits.number >= 0 && traits.number <= 0xffffffff;
  };
  if (std::ranges::all_of(value_traits, is_id)) {
    for (std::size_t value = 0; value < value_traits.size(); ++value) {
      if (value_traits[value].number == 0) map.legend[tiles[value]].zero_is_id = true;
    }
    map.id_1.reserve(cells_.size());
    for (const TileIndex value : cells_) {
      map.id_1.push_back(static_cast<std::uint32_t>(value_traits[value].number.value_or(0)));
    }
  }
  for (TileIndex& cell : cells_) cell = tiles[cell];
  map.size = size_;
  map.tiles = std::move(cells_);
}

}  // namespace mapgen
