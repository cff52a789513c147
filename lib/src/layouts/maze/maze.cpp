// A maze on the odd cells of a shape. MazeCarver has the algorithms.
#include "layouts/algorithms.hpp"
#include "layouts/maze/maze_carver.hpp"
#include "layouts/maze/maze_gates.hpp"
#include "layouts/shapes.hpp"

namespace mapgen::maze_layout {
namespace {

enum class Algorithm : std::uint8_t { backtracker, prim, kruskal, wilson, eller };
constexpr std::array<std::string_view, 5> algorithms = {"backtracker", "prim", "kruskal", "wilson",
                                                        "eller"};

enum Setting : std::uint8_t { algorithm, braid };
constexpr std::array<SettingInfo, 2> settings = {{
    {"algorithm", SettingInfo::Form::word, 0, 0, algorithms.size() - 1, "how it is carved",
     algorithms},
    {"braid", SettingInfo::Form::percent, 0, 0, 100, "the chance that a dead end is opened"},
}};

enum Role : std::uint8_t { wall, floor, entrance, exit };
constexpr std::array<std::string_view, 4> roles = {"wall", "floor", "entrance", "exit"};

// Each stage has its own stream, so that braiding a maze changes nothing else in it.
enum Stream : std::uint8_t { carving, braiding, gating };

std::string refusal(SettingValues /*values*/, Size size) {
  if (size.width >= 3 && size.height >= 3) return "";
  return "a maze needs at least 3x3 cells, for one of floor and its walls, and this is " +
         size_text(size);
}

class Maze : public Layout {
 public:
  std::string run(const LayoutInput& input, Canvas& canvas) override {
    shaped_ = !is_whole_box(input);
    if (shaped_) {
      find_lattice(input);
      if (pieces_.label(lattice_) == 0) {
        return "a maze needs a cell at odd x and y whose 8 neighbours are in its shape or are "
               "walls: enlarge the shape, or move it by one";
      }
    }
    cells_.reset(input.size, shaped_ ? &lattice_ : nullptr);
    if (!carve(input, canvas)) return "";
    cells_.draw(floor_);
    if (shaped_) floor_.keep(lattice_);

    Random random(derive(input.stream, gating));
    const std::optional<Point> way_in = open_gate(input, canvas, entrance, random);
    const std::optional<Point> way_out = open_gate(input, canvas, exit, random);
    if (input.settings[braid] > 0) open_dead_ends(input);

    find_rest(input, floor_, walls_);
    canvas.fill(wall, walls_);
    canvas.fill(floor, floor_);
    if (way_in) canvas.fill(entrance, Box::at(*way_in));
    if (way_out && way_out != way_in) canvas.fill(exit, Box::at(*way_out));
    return "";
  }

 private:
  // The maze with every passage open.
  void find_lattice(const LayoutInput& input) {
    const BitGrid& shape = *input.shape;
    walls_ = shape;
    if (input.walls != nullptr) walls_.fill(*input.walls, {});
    BitGrid& cells = floor_;
    erode(walls_, cells);
    cells.keep(shape);
    for (int y = 0; y < shape.height(); ++y) {
      const Word odd = y % 2 == 1 ? 0xaaaaaaaaaaaaaaaa : 0;
      for (Word& word : std::span(cells.row(y), cells.stride())) word &= odd;
    }
    lattice_ = cells;
    for (int y = 0; y < shape.height(); ++y) {
      for (int index = 0; index < shape.stride(); ++index) {
        const auto cells_to = [&](Direction way) {
          return cells.bits_at(Point{index * 64, y} + steps[way]);
        };
        const Word between =
            (cells_to(west) & cells_to(east)) | (cells_to(north) & cells_to(south));
        lattice_.row(y)[index] |= between & shape.row(y)[index];
      }
    }
  }

  // A random cell of each piece.
  void choose_roots(Random& random) {
    if (!shaped_) {
      const int column = random.below(cells_.columns());
      roots_.assign(1, cells_.index(column, random.below(cells_.rows())));
      return;
    }
    roots_.assign(pieces_.sizes().size(), 0);
    cells_seen_.assign(pieces_.sizes().size(), 0);
    for (const Run& run : pieces_.runs()) {
      if (run.y % 2 == 0) continue;
      const int cells = (run.right - run.left + 1) / 2;
      const int pick = random.below(cells_seen_[run.region] += cells);
      if (pick < cells) roots_[run.region] = cells_.index(run.left / 2 + pick, run.y / 2);
    }
  }

  // False if the work ran out.
  bool carve(const LayoutInput& input, Canvas& canvas) {
    Random random(derive(input.stream, carving));
    choose_roots(random);
    switch (static_cast<Algorithm>(input.settings[algorithm])) {
      case Algorithm::backtracker:
        MazeCarver::backtracker(cells_, roots_, random);
        break;
      case Algorithm::prim:
        carver_.prim(cells_, roots_, random);
        break;
      case Algorithm::kruskal:
        carver_.kruskal(cells_, random);
        break;
      case Algorithm::wilson:
        return MazeCarver::wilson(cells_, roots_, random, canvas);
      case Algorithm::eller:
        carver_.eller(cells_, roots_, random);
        break;
    }
    return true;
  }

  // The wall stays whole for a role that nothing fills.
  std::optional<Point> open_gate(const LayoutInput& input, const Canvas& canvas, Role role,
                                 Random& random) {
    if (!canvas.is_filled(role)) return std::nullopt;
    const Direction side = role == entrance ? west : east;
    const Gate gate = shaped_ ? gate_of_shape(input, pieces_, floor_, side, random)
                              : gate_of_box(input.size, side, random);
    floor_.fill(gate.cut());
    return gate.mouth;
  }

  void open_dead_ends(const LayoutInput& input) {
    Random random(derive(input.stream, braiding));
    const Box inner = {1, 1, 2 * cells_.columns() - 1, 2 * cells_.rows() - 1};
    for (Point cell = {1, 1}; cell.y < inner.bottom(); cell.y += 2) {
      for (cell.x = 1; cell.x < inner.right(); cell.x += 2) {
        int open = 0;
        for (int way = 0; way < 4; ++way) open += floor_.test(cell + steps[way]) ? 1 : 0;
        if (open != 1 || (shaped_ && !lattice_.test(cell))) continue;
        if (!random.percent(static_cast<int>(input.settings[braid]))) continue;
        std::array<Point, 4> closed;
        int count = 0;
        for (int way = 0; way < 4; ++way) {
          const Point gap = cell + steps[way];
          const bool is_way = shaped_ ? lattice_.test(gap) : inner.contains(gap);
          if (is_way && !floor_.test(gap)) closed[count++] = gap;
        }
        if (count > 0) floor_.set(closed[random.below(count)]);
      }
    }
  }

  bool shaped_ = false;
  BitGrid lattice_;  // this and its pieces are only for a shaped maze
  Regions pieces_;
  std::vector<int> roots_;
  std::vector<int> cells_seen_;
  MazeCells cells_;
  MazeCarver carver_;
  BitGrid floor_;
  BitGrid walls_;
};

}  // namespace

LayoutInfo info() {
  return {.name = "maze",
          .summary = "a maze with one way between any two cells, or more if braided",
          .settings = settings,
          .roles = roles,
          .make = make_layout<Maze>,
          .refusal = refusal,
          .reads_walls = true};
}

}  // namespace mapgen::maze_layout
