// A maze in the manner of Pac-Man (Namco, 1980). PacmanBlocks decides the walls; this draws them.
#include "layouts/algorithms.hpp"
#include "layouts/pacman/pacman_blocks.hpp"
#include "layouts/shapes.hpp"

namespace mapgen::pacman_layout {
namespace {

enum Setting : std::uint8_t { tunnels };
constexpr std::array<SettingInfo, 1> settings = {{
    {"tunnels", SettingInfo::Form::number, 1, 0, 1000, "corridors that leave by both sides"},
}};

enum Role : std::uint8_t { wall, floor, dot, power, ghost_house, ghost_door, start };
constexpr std::array<std::string_view, 7> roles = {"wall",        "floor",      "dot",  "power",
                                                   "ghost_house", "ghost_door", "start"};

constexpr Size arcade = {28, 31};
constexpr Size smallest = {22, 24};
// From one corridor to the next: two cells of wall between.
constexpr int pitch = 3;

// Where the lines between blocks fall. Spare cells make the outermost blocks larger.
class Lines {
 public:
  explicit Lines(Size size)
      : size_(size), blocks_{(size.width / 2 - 7) / pitch + 3, size.height / pitch - 1} {}

  Size blocks() const { return blocks_; }
  int left_of(int column) const {
    return column == 0 ? 1 : size_.width / 2 - 2 - pitch * (blocks_.width - 1 - column);
  }
  int above(int row) const {
    if (row == 0) return 1;
    if (row == blocks_.height) return size_.height - 2;
    return 1 + pitch * row + std::min(size_.height % pitch, 1);
  }
  Box mirrored(Box box) const { return {size_.width - box.right(), box.y, box.width, box.height}; }

 private:
  Size size_;
  Size blocks_;
};

std::string refusal(SettingValues values, Size size) {
  if (size.width < smallest.width || size.height < smallest.height) {
    return "a Pac-Man maze needs at least " + size_text(smallest) + " cells, and this is " +
           size_text(size) + ": the arcade's is " + size_text(arcade);
  }
  const int most = PacmanBlocks::most_tunnels(Lines(size).blocks().height);
  if (values[tunnels] <= most) return "";
  return std::to_string(values[tunnels]) + " tunnels need a height of " +
         std::to_string(pitch * (2 * values[tunnels] + 3)) + ", and this is " +
         std::to_string(size.height) + ": enlarge it, or set tunnels to at most " +
         std::to_string(most);
}

class Pacman : public Layout {
 public:
  std::string run(const LayoutInput& input, Canvas& canvas) override {
    if (!is_whole_box(input)) {
      return "a Pac-Man maze needs the whole of a box: give it one of its own, such as " +
             size_text(arcade);
    }
    if (!canvas.spend(16 * input.size.area())) return "";
    const Lines lines(input.size);
    Random random(input.stream);
    blocks_.arrange(lines.blocks(), static_cast<int>(input.settings[tunnels]),
                    lines.left_of(1) >= pitch, random);
    corridors_.reset(input.size);
    dots_.reset(input.size);
    draw_corridors(lines);

    const Box house = house_walls(lines);
    const Box player = start_below_house(lines);
    dots_.fill(house.grown(pitch), false);
    dots_.fill(player.joined(lines.mirrored(player)), false);
    const Box door = {player.x, house.y, input.size.width - 2 * player.x, 1};
    find_rest(input, corridors_, walls_);
    walls_.fill(house.grown(-1), false);
    walls_.fill(door, false);
    const std::array<Box, 2> pellets = {take_dot_from(3), take_dot_from(input.size.height - 8)};
    for (const Box pellet : pellets) dots_.fill(lines.mirrored(pellet), false);

    canvas.fill(wall, walls_);
    canvas.fill(floor, corridors_);
    canvas.fill(dot, dots_);
    for (const Box pellet : pellets) {
      canvas.fill(power, pellet);
      canvas.fill(power, lines.mirrored(pellet));
    }
    canvas.fill(ghost_house, house.grown(-1));
    canvas.fill(ghost_door, door);
    canvas.fill(start, player);
    return "";
  }

 private:
  void draw_corridors(const Lines& lines) {
    const auto draw = [&](Point from, Point to, bool dotted) {
      for (const Box box : {Box::between(from, to), lines.mirrored(Box::between(from, to))}) {
        corridors_.fill(box);
        if (dotted) dots_.fill(box);
      }
    };
    const Size blocks = lines.blocks();
    for (int row = 0; row <= blocks.height; ++row) {
      const int y = lines.above(row);
      const bool tunnel = blocks_.piece({-1, row}) != blocks_.piece({-1, row - 1});
      if (tunnel) draw({0, y}, {1, y}, false);
      for (int column = 0; column < blocks.width; ++column) {
        const Point corner = {lines.left_of(column), y};
        const int piece = blocks_.piece({column, row});
        if (piece != blocks_.piece({column, row - 1})) {
          draw(corner, {lines.left_of(column + 1), y}, !tunnel || column >= 2);
        }
        if (piece != blocks_.piece({column - 1, row})) {
          draw(corner, {corner.x, lines.above(row + 1)}, true);
        }
      }
    }
  }

  Box house_walls(const Lines& lines) const {
    const Box blocks = blocks_.house();
    const Box side = Box::between({lines.left_of(blocks.x), lines.above(blocks.y)},
                                  {lines.left_of(blocks.x), lines.above(blocks.bottom())});
    return side.joined(lines.mirrored(side)).grown(-1);
  }

  // On the first corridor that crosses the middle, well clear of the ghosts.
  Box start_below_house(const Lines& lines) const {
    Point cell = {corridors_.width() / 2 - 1, lines.above(blocks_.house().bottom() + 2)};
    while (!corridors_.test(cell)) ++cell.y;
    return Box::at(cell);
  }

  // The first dot beside the left wall from this row down. The corners always have some.
  Box take_dot_from(int y) {
    while (!dots_.test({1, y})) ++y;
    dots_.clear({1, y});
    return Box::at({1, y});
  }

  PacmanBlocks blocks_;
  BitGrid corridors_;
  BitGrid dots_;
  BitGrid walls_;
};

}  // namespace

LayoutInfo info() {
  return {.name = "pacman",
          .summary = "a mirrored arcade maze with a ghost house and side tunnels",
          .settings = settings,
          .roles = roles,
          .make = make_layout<Pacman>,
          .refusal = refusal,
          .standard_size = arcade};
}

}  // namespace mapgen::pacman_layout
