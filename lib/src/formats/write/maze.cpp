#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/write/writers.hpp"

// The two encodings of Ian Johnstone's Maze Builder (1987): a byte or a character for each cell.
namespace mapgen {
namespace {

// A map whose cells lie at odd coordinates, with walls or openings between them.
class Maze {
 public:
  explicit Maze(const Map& map) : cells_{(map.size.width - 1) / 2, (map.size.height - 1) / 2} {
    map.select(open_, [](const Tile& tile) { return tile.walkable(); });
    const auto refuse = [&](const std::string& reason) {
      throw Error("the map" + (map.seed ? " of seed " + printable(*map.seed) : "") +
                  " is no maze: " + reason +
                  ". The formats cells and box need cells at odd coordinates with walls between");
    };
    if (cells_.area() == 0) refuse("it is smaller than 3x3");
    if (!open_.any()) refuse("nothing in it is walkable");
    open_.for_each([&](Point place) {
      if (may_be_open(place)) return;
      refuse(std::to_string(place.x) + ',' + std::to_string(place.y) + " is walkable");
    });
  }

  Size cells() const { return cells_; }

  // North 1, east 2, south 4, west 8.
  int exits(Point cell) const {
    int bits = 0;
    for (const Direction direction : {north, east, south, west}) {
      if (open_.test(Point{2 * cell.x + 1, 2 * cell.y + 1} + steps[direction]))
        bits |= 1 << direction;
    }
    return bits;
  }

 private:
  // Whether the encoding has a place for it: a cell, or a way between cells or out of the maze.
  bool may_be_open(Point place) const {
    // An even side has a last wall two thick, whose outer half goes with its inner half.
    const Point inner{std::min(place.x, 2 * cells_.width), std::min(place.y, 2 * cells_.height)};
    const bool odd_x = inner.x % 2 == 1;
    const bool odd_y = inner.y % 2 == 1;
    if (!open_.test(inner)) return false;
    if (odd_x == odd_y) return odd_x;
    const Point along = odd_x ? Point{0, 1} : Point{1, 0};
    const Box inside{1, 1, 2 * cells_.width - 1, 2 * cells_.height - 1};
    const auto is_blocked_cell = [&](Point end) {
      return inside.contains(end) && !open_.test(end);
    };
    return !is_blocked_cell(inner + along) && !is_blocked_cell(inner - along);
  }

  Size cells_;
  BitGrid open_;
};

}  // namespace

void write_cells(const Map& map, const WriteOptions& /*options*/, Output& output) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  const Maze maze(map);
  for (int y = 0; y < maze.cells().height; ++y) {
    for (int x = 0; x < maze.cells().width; ++x) {
      const int byte = maze.exits({x, y}) << 1;  // bit 0 is the builder's own
      output << digits[byte >> 4] << digits[byte & 15] << (x + 1 < maze.cells().width ? ' ' : '\n');
    }
  }
}

void write_box(const Map& map, const WriteOptions& /*options*/, Output& output) {
  constexpr std::array<std::string_view, 16> lines = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                      "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  const Maze maze(map);
  for (int y = 0; y < maze.cells().height; ++y) {
    for (int x = 0; x < maze.cells().width; ++x) output << lines[maze.exits({x, y})];
    output << '\n';
  }
}

}  // namespace mapgen
