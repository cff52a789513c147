#include "grid/straight_distances.hpp"

#include <algorithm>
#include <cmath>

namespace mapgen {
namespace {

// Farther than any two cells are apart.
constexpr int no_source = 1 << 17;

}  // namespace

void StraightDistances::measure_row(const int* downs, int width, Box part, int* distances) {
  const auto squared = [&](int x, int column) {
    return std::int64_t{x - column} * (x - column) + std::int64_t{downs[column]} * downs[column];
  };
  int count = 0;
  for (int column = 0; column < width; ++column) {
    if (downs[column] >= no_source) continue;
    // A source between two others is the nearest only to itself.
    if (column > 0 && column + 1 < width &&
        (downs[column - 1] | downs[column] | downs[column + 1]) == 0)
      continue;
    while (count > 0 &&
           squared(starts_[count - 1], columns_[count - 1]) > squared(starts_[count - 1], column))
      --count;
    std::int64_t start = 0;
    if (count > 0) {
      const int last = columns_[count - 1];
      start = 1 + (squared(0, column) - squared(0, last)) / (std::int64_t{2} * (column - last));
    }
    if (start >= width) continue;
    columns_[count] = column;
    starts_[count++] = static_cast<int>(start);
  }
  // The root of a whole number this small rounds down to the same on every machine.
  for (int x = part.right() - 1; x >= part.x; --count) {
    const int column = columns_[count - 1];
    for (const int first = std::max(starts_[count - 1], part.x); x >= first; --x) {
      const auto root = static_cast<int>(std::sqrt(static_cast<double>(squared(x, column))));
      distances[x - part.x] = std::min(root, downs[x]);
    }
  }
}

void StraightDistances::measure(const BitGrid& sources, Box part, std::vector<int>& distances,
                                const BitGrid* wanted) {
  const int width = sources.width();
  column_distances_.assign(sources.size().area(), no_source);
  sources.for_each([&](Point cell) { column_distances_[cell.y * width + cell.x] = 0; });
  const auto carry = [&](int from, int to) {
    const int* before = &column_distances_[from * width];
    int* row = &column_distances_[to * width];
    for (int x = 0; x < width; ++x) row[x] = std::min(row[x], before[x] + 1);
  };
  for (int y = 1; y < sources.height(); ++y) carry(y - 1, y);
  for (int y = sources.height() - 1; y > part.y; --y) carry(y, y - 1);

  columns_.resize(width);
  starts_.resize(width);
  distances.resize(part.area());
  for (int y = 0; y < part.height; ++y) {
    if (wanted != nullptr && !wanted->any({0, y, part.width, 1})) continue;
    measure_row(&column_distances_[(part.y + y) * width], width, part, &distances[y * part.width]);
  }
}

}  // namespace mapgen
