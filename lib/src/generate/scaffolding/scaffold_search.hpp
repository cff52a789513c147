// ScaffoldSearch finds the cheapest way out of a trap under gravity, and what must be built for it.
//
// It is Dijkstra's algorithm over the positions of the last level. From a rest that exists, the
// sure walker's real moves cost next to nothing. From anywhere, simple moves that need a ladder, a
// platform or digging cost what those cost. The prices are what makes a level look designed: a
// platform is cheap if it is fixed to a wall, and a ladder if it stands on a floor.
//
// The way is only a proposal, as one of its pieces can spoil another. The Scaffolder proves it.
//
// Where a key must be needed, the way must somewhere get away from a walker who lacks it. So each
// position is searched twice: as one that such a walker could follow to, and as one past that gate.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "walk/side/state_graph.hpp"

namespace mapgen::side {

// A piece may replace only those before it in this list, so rebuilding a cell must end.
enum class Piece : std::uint8_t { dug, platform, ladder };
constexpr int piece_count = 3;

struct Placement {
  Point cell;
  Piece piece = Piece::dug;
};

// Reuse one, and it allocates nothing.
class ScaffoldSearch {
 public:
  // What a walker without some key can do.
  struct Gate {
    const BitGrid* swept = nullptr;  // the positions that it can pass, by bold moves
    int jump = 0;
  };
  struct Task {
    StateGraph* graph = nullptr;
    std::span<const std::uint8_t> is_winning;
    std::span<const int> sources;  // nodes on the last level, which all hold the same
    Marks sought = 0;              // as in Variation
    Marks shunned = 0;             // keys that the way must not lead to yet
    const BitGrid* paintable = nullptr;
    const BitGrid* avoided = nullptr;        // cells where building is dear
    std::array<int, piece_count> markups{};  // multiply the prices. 0 if there is no such piece
    Gate gate;                               // none if `swept` is null
  };

  // Replaces `placements`. False if there is no way.
  bool find(const Task& task, std::vector<Placement>& placements);
  // Since the last call.
  std::int64_t take_work();

 private:
  enum class Move : std::uint8_t { real, walk, drop, hop, ladder_up, ladder_down };
  enum class Prize : std::uint8_t { none, key, goal };
  struct Cell {
    bool is_blocked = false;  // solid or deadly
    bool is_deadly = false;
    bool is_floor = false;  // of the cell above
    bool is_ladder = false;
    bool is_water = false;
    bool is_paintable = false;
    Prize prize = Prize::none;   // that a walker with its feet here touches
    std::uint8_t head_room = 0;  // cells of air from here upwards, as far as a jump needs
  };
  struct Label {
    int cost = 0;
    int parent = -1;
    Move move = Move::real;
    bool is_done = false;
    bool has_flown = false;  // the real moves of its run have been followed
  };

  void read_cells();
  const Cell& at(Point cell) const {
    return cells_[(std::max(cell.y, -1) + 1) * (size_.width + 2) + cell.x + 1];
  }
  int label_of(Point cell, bool is_past_gate) const {
    const bool is_second = is_past_gate && task_.gate.swept != nullptr;
    return ((is_second ? size_.height : 0) + cell.y) * size_.width + cell.x;
  }
  Point cell_of(int label) const;
  bool is_swept(Point cell) const {
    return task_.gate.swept != nullptr && task_.gate.swept->has(cell);
  }
  bool has_floor(Point feet) const {
    const Cell& below = at({feet.x, feet.y + 1});
    return below.is_floor || (below.is_ladder && !at(feet).is_ladder);
  }
  bool is_rest(Point feet) const;
  int price(Piece piece, Point cell, int base) const;
  int digging_price(Point cell) const;
  int clearing_price(Point cell) const { return at(cell).is_blocked ? digging_price(cell) : 0; }
  int body_price(Point feet) const {
    int sum = 0;
    for (int up = 0; up < body_; ++up) sum += clearing_price({feet.x, feet.y - up});
    return sum;
  }
  int ladder_price(Point cell) const;
  // The cell that must be a ladder for a walker to go up one. Water is no floor as a ladder's top
  // is, so a swimmer needs the ladder above it.
  Point rung_to_climb(Point feet) const {
    return at(feet).is_water ? Point{feet.x, feet.y - 1} : feet;
  }
  int footing_price(Point feet, bool continues_platform) const {
    const Cell& here = at(feet);
    if (here.prize == Prize::goal || here.is_ladder || here.is_water || has_floor(feet)) return 0;
    return new_floor_price({feet.x, feet.y + 1}, continues_platform);
  }
  int new_floor_price(Point cell, bool continues_platform) const;
  int platform_price(Point cell) const;
  int open_cells_beside(Point cell, int side) const;

  void offer(Point to, Move move, int price, int effort);
  void relax(int label, Move move, int cost);
  bool follow_real_moves(Point from);
  void follow_steps(Point from);
  void follow_hops(Point from);
  void follow_ladders(Point from);

  void list_pieces(int last, std::vector<Placement>& placements) const;
  void add_platform(Point cell, std::vector<Placement>& placements) const;

  Task task_;
  Size size_;
  int level_ = 0;
  int body_ = 1;
  Marks held_ = 0;
  JumpPower power_;
  std::vector<Cell> cells_;                   // with a rim of one cell
  mutable std::vector<int> platform_prices_;  // 0 until known
  std::vector<Label> labels_;
  std::vector<std::uint64_t> heap_;  // the cost above the label
  // The label whose moves are being followed.
  int current_ = 0;
  Point from_;
  bool is_at_rest_ = false;
  std::int64_t work_ = 0;
};

}  // namespace mapgen::side
