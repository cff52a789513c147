#include "layouts/pacman/pacman_blocks.hpp"

#include <string_view>

namespace mapgen {
namespace {

constexpr int no_piece = -1;

struct Piece {
  std::array<Point, 5> blocks{};  // from the first in reading order
  int count = 0;
  int weight = 0;

  // Rows end in '/'.
  constexpr Piece(std::string_view picture, int how_often) : weight(how_often) {
    Point at = {-static_cast<int>(picture.find('#')), 0};
    const int left = at.x;
    for (const char mark : picture) {
      if (mark == '#') blocks[count++] = at;
      at = mark == '/' ? Point{left, at.y + 1} : Point{at.x + 1, at.y};
    }
  }
  std::span<const Point> shape() const { return std::span(blocks).first(count); }
};

// The arcade's walls are bars, Ls and Ts. The lone block is the last resort.
constexpr auto catalogue = std::to_array<Piece>({
    {"##", 6},
    {"#/#", 4},
    {"###", 3},
    {"#/#/#", 2},  // I
    {"##/#", 3},
    {"##/.#", 3},
    {"#/##", 3},
    {".#/##", 3},  // L
    {"##/#/#", 1},
    {"##/.#/.#", 1},
    {"#/#/##", 1},
    {".#/.#/##", 1},  // long L
    {"###/.#", 8},
    {".#/###", 8},
    {"#/##/#", 8},
    {".#/##/.#", 4},   // T
    {".#/###/.#", 4},  // +
    {"#", 0},
});

}  // namespace

void PacmanBlocks::arrange(Size size, int tunnels, bool with_stubs, Random& random) {
  // A lone block breaks no rule but looks poor. A large maze has some however often it is tried.
  constexpr int tries = 12;
  size_ = size;
  for (int tried = 0; tried < tries; ++tried) {
    pieces_.assign(static_cast<std::size_t>(size.width + 1) * (size.height + 2), no_piece);
    build_outer_wall(tunnels, random);
    assign(house(), next_piece_++);
    if (stack_pieces(random) <= size.area() / 100) break;
  }
  for (int y = 0; y < size.height; ++y) pieces_[index({0, y})] = piece({1, y});
  if (with_stubs) add_stubs(random);
}

bool PacmanBlocks::is_free(Point block) const {
  return Box{1, 0, size_.width - 1, size_.height}.contains(block) && piece(block) == no_piece;
}

void PacmanBlocks::assign(Box blocks, int piece) {
  for (int y = blocks.y; y < blocks.bottom(); ++y) {
    std::fill_n(&pieces_[index({blocks.x, y})], blocks.width, piece);
  }
}

// The outer wall is a new piece below each tunnel, and bulges inwards on both sides of it.
void PacmanBlocks::build_outer_wall(int tunnels, Random& random) {
  const int rows = size_.height;
  assign({-1, -1, size_.width + 1, 1}, 0);
  if (random.percent(60)) assign({size_.width - 1, 0, 1, 1}, 0);
  int top = 0;
  for (int tunnel = 0; tunnel < tunnels; ++tunnel) {
    const int first = 1 + (rows - 2) * tunnel / tunnels;
    const int band = 1 + (rows - 2) * (tunnel + 1) / tunnels - first;
    const int depth = band >= 5 && random.percent(60) ? 2 : 1;
    const int slack = band - 2 * depth;
    const int drop = random.between(0, slack / 2);  // two dice favour the middle
    const int line = first + depth + drop + random.between(0, slack - slack / 2);
    assign({-1, top, 1, line - top}, tunnel);
    assign({1, line - depth, 1, depth}, tunnel);
    assign({1, line, 1, depth}, tunnel + 1);
    top = line;
  }
  assign({-1, top, 1, rows - top}, tunnels);
  assign({-1, rows, size_.width + 1, 1}, tunnels);
  next_piece_ = tunnels + 1;
}

int PacmanBlocks::stack_pieces(Random& random) {
  int lone_blocks = 0;
  int short_bars = 0;
  for (Point at; at.y < size_.height; ++at.y) {
    for (at.x = 1; at.x < size_.width; ++at.x) {
      if (!is_free(at)) continue;
      const Piece* choice = &catalogue.back();
      int total = 0;
      for (const Piece& candidate : catalogue) {
        // Column 1 is wide, so a block of it alone is already a bar.
        const int weight = candidate.count == 1 && at.x == 1 ? 3 : candidate.weight;
        if (weight == 0 || !fits(candidate.shape(), at)) continue;
        if (strands_a_block(candidate.shape(), at)) continue;
        total += weight;
        if (random.below(total) < weight) choice = &candidate;
      }
      if (choice->count == 1) ++(at.x == 1 ? short_bars : lone_blocks);
      for (const Point block : choice->shape()) pieces_[index(at + block)] = next_piece_;
      ++next_piece_;
    }
  }
  return lone_blocks + std::max(0, short_bars - size_.height / 4);
}

bool PacmanBlocks::fits(Shape shape, Point at) const {
  Box bounds = Box::at(at);
  int in_wide_column = 0;
  bool can_be_slimmed = false;
  int in_middle = 0;
  for (const Point block : shape) {
    if (!is_free(at + block)) return false;
    bounds = bounds.joined(Box::at(at + block));
    in_wide_column += at.x + block.x == 1 ? 1 : 0;
    can_be_slimmed |= at.x + block.x == 1 && has_room_for_stub(at.y + block.y);
    in_middle += at.x + block.x == size_.width - 1 ? 1 : 0;
  }
  if (in_wide_column > (can_be_slimmed ? 2 : 1)) return false;
  // With its mirror image, a piece across the middle must still be an I, a T or a +.
  return in_middle == 0 || in_middle == bounds.height;
}

bool PacmanBlocks::strands_a_block(Shape shape, Point at) const {
  const auto stays_free = [&](Point block) {
    return is_free(block) && std::find(shape.begin(), shape.end(), block - at) == shape.end();
  };
  const auto sides = std::span(steps).first<4>();
  for (const Point block : shape) {
    for (const Point side : sides) {
      const Point next = at + block + side;
      if (next.x == 1 || !stays_free(next)) continue;
      const auto has_company = [&](Point step) { return stays_free(next + step); };
      if (std::none_of(sides.begin(), sides.end(), has_company)) return true;
    }
  }
  return false;
}

bool PacmanBlocks::has_room_for_stub(int row) const {
  const auto is_outer = [&](int y) {
    return piece({0, y}) == piece({-1, y}) || piece({1, y}) == piece({-1, y});
  };
  return !is_outer(row - 1) && !is_outer(row) && !is_outer(row + 1);
}

// A stub of the outer wall bites into a piece that is two blocks tall, and leaves an L.
void PacmanBlocks::add_stubs(Random& random) {
  for (int y = 0; y + 1 < size_.height; ++y) {
    if (piece({1, y}) != piece({1, y + 1})) continue;
    int row = y + random.below(2);
    if (!has_room_for_stub(row)) row = 2 * y + 1 - row;
    if (has_room_for_stub(row)) pieces_[index({0, row})] = piece({-1, row});
  }
}

}  // namespace mapgen
