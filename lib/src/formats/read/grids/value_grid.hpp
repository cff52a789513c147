#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read/readers.hpp"

// Errors here name no file or line: the reader adds those.
namespace mapgen {

// Rows of numbers, words or characters, as CSV and plain JSON hold them, on their way to being a
// Map. A cell is kept as an index of the grid's different values, in their plain spelling.
class ValueGrid {
 public:
  ValueGrid() { small_numbers_.fill(-1); }

  // These refuse a size past the limits as soon as it shows.
  void begin_row();
  void add(std::string_view value);
  void add_number(std::uint32_t number) {
    if (number >= small_numbers_.size()) return add(std::to_string(number));
    if (small_numbers_[number] < 0) small_numbers_[number] = index_of(std::to_string(number));
    push(small_numbers_[number]);
  }
  // Refuses a row that is not as long as the first.
  void end_row();

  Size size() const { return size_; }
  const std::string& at(Point cell) const { return values_[cells_[cell.y * size_.width + cell.x]]; }
  const std::vector<std::string>& values() const { return values_; }
  // Keeps the columns [left, right) of the rows where is_kept(y). At least one cell must remain.
  void crop(int left, int right, const std::function<bool(int y)>& is_kept);

  // Moves the cells into the map. Unlike the others' errors, this one's name the file.
  void to_map(Reading& reading, Map& map);

 private:
  int index_of(std::string_view spelling);
  void push(int index);

  Size size_;
  int column_ = 0;
  std::vector<TileIndex> cells_;
  std::vector<std::string> values_;
  std::map<std::string, int, std::less<>> spellings_;
  std::array<int, 256> small_numbers_{};
};

}  // namespace mapgen
