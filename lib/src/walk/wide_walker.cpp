#include "walk/wide_walker.hpp"

#include <algorithm>
#include <span>

namespace mapgen {

// Along each axis in doubling strides, so that the cost hardly grows with the width.
void WideWalker::erode(BitGrid& cells) {
  const Size size = cells.size();
  scratch_.reset(size);
  if (width_ < 1 || width_ > std::min(size.width, size.height)) {
    cells.reset(size);
    return;
  }
  const auto width = static_cast<int>(width_);
  for (const bool across : {true, false}) {
    const Point unit = across ? Point{1, 0} : Point{0, 1};
    const int side = across ? size.width : size.height;
    const bool wraps = across ? topology_.wrap_x : topology_.wrap_y;
    for (int done = 1; done < width; done += std::min(done, width - done)) {
      const Point by = unit * std::min(done, width - done);
      for (int y = 0; y < size.height; ++y) {
        for (int index = 0; index < scratch_.stride(); ++index) {
          const Point first = Point{index * 64, y} + by;
          scratch_.row(y)[index] =
              cells.bits_at(first) | (wraps ? cells.bits_at(first - unit * side) : 0);
        }
      }
      cells.keep(scratch_);
    }
  }
  scratch_.reset(size);
}

// Upwards from each cell, and then leftwards from each of those. A line stops where an earlier one
// began, since that one covers the rest.
void WideWalker::add_covering_squares(std::vector<Point>& cells, std::ptrdiff_t first) {
  BitGrid& listed = scratch_;
  for (const Point cell : std::span(cells).subspan(first)) listed.set(cell);
  for (const int direction : {north, west}) {
    for (auto at = first, end = std::ssize(cells); at < end; ++at) {
      Point cell = cells[at];
      for (std::int64_t done = 1; done < width_; ++done) {
        if (!topology_.step(cell, direction, listed.size()) || listed.test(cell)) break;
        listed.set(cell);
        cells.push_back(cell);
      }
    }
  }
  for (const Point cell : std::span(cells).subspan(first)) listed.clear(cell);
}

}  // namespace mapgen
