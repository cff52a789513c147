#include "grid/straight_distances.hpp"

#include <algorithm>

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
  // Neighbours differ by at most one, so the root is kept up rather than worked out.
  std::int64_t root = 0;
  for (int x = part.right() - 1; x >= part.x; --x) {
    while (starts_[count - 1] > x) --count;
    const std::int64_t square = squared(x, columns_[count - 1]);
    if (x == part.right() - 1)
      root = std::max(downs[columns_[count - 1]], std::abs(x - columns_[count - 1]));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    distances[x - part.x] = static_cast<int>(root);
  }
}

void StraightDistances::measure(const BitGrid& sources, Box part, std::vector<int>& distances,
                                const BitGrid* wanted) {
  const int width = sources.width();
  downs_.assign(sources.size().area(), no_source);
  sources.for_each([&](Point cell) { downs_[cell.y * width + cell.x] = 0; });
  const auto carry = [&](int from, int to) {
    const int* before = &downs_[from * width];
    int* row = &downs_[to * width];
    for (int x = 0; x < width; ++x) row[x] = std::min(row[x], before[x] + 1);
  };
  for (int y = 1; y < sources.height(); ++y) carry(y - 1, y);
  for (int y = sources.height() - 1; y > part.y; --y) carry(y, y - 1);

  columns_.resize(width);
  starts_.resize(width);
  distances.resize(part.area());
  for (int y = 0; y < part.height; ++y) {
    if (wanted != nullptr && !wanted->any({0, y, part.width, 1})) continue;
    measure_row(&downs_[(part.y + y) * width], width, part, &distances[y * part.width]);
  }
}

}  // namespace mapgen
