// The pieces of a jigsaw in each orientation, and which of them can be joined.
//
// A form is a piece in one orientation. Its edge on a side is the row of cells along that side,
// without the corners, which are always sealed. Two edges meet where both are walkable, if that
// stretch leads into both pieces. Few edges differ, so all that a choice needs is tabled by edge,
// as sets with a bit for each form. This is worked out once, at load.
#pragma once

#include <array>
#include <vector>

#include "grid/orientation.hpp"
#include "grid/shape.hpp"

namespace mapgen {

class JigsawPieces {
 public:
  static constexpr int most = 512;

  struct Piece {
    BitGrid walkable;
    Orientations orientations;
    int group = 0;  // 0 for an ordinary piece; from 1, the ends in order
  };

  struct Form {
    int piece = 0;
    Orientation orientation;
    Sides exits = 0;
    std::array<int, 4> edges{};
    BitGrid exit_cells;  // all walkable cells of its outline
  };

  // All have one size. A quarter turn is left out unless they are square.
  explicit JigsawPieces(const std::vector<Piece>& pieces);

  Size size() const { return size_; }
  int end_count() const { return static_cast<int>(groups_.size()) - 1; }
  const std::vector<Form>& forms() const { return forms_; }  // those of a piece follow each other
  int words() const { return static_cast<int>(forms_.size() + 63) / 64; }
  const Word* group(int number) const { return groups_[number].data(); }
  int edge_count(Direction side) const { return static_cast<int>(edges_[side].size()); }

  // Makes `meeting` the forms that can lie on that side of some member of `set`, joined to it.
  void find_meeting(const Word* set, Direction side, Word* meeting) const;
  // The cell of a side at this distance from its left or top corner.
  Point cell_on(Direction side, int along) const;

  // Calls visit(first, end) for each stretch, as such distances, that is open between a form and
  // the one on that side of it.
  template <typename Visit>
  void for_each_opening(int form, Direction side, int other, Visit visit) const {
    for_each_shared(edges_[side][forms_[form].edges[side]],
                    edges_[opposite(side)][forms_[other].edges[opposite(side)]], visit);
  }

 private:
  enum class Cell : std::uint8_t { closed, walkable, leads_in };

  struct Edge {
    std::vector<Cell> cells;
    std::vector<Word> owners;
    std::vector<Word> meeting;
  };

  template <typename Visit>
  static void for_each_shared(const Edge& a, const Edge& b, Visit visit) {
    for (int end = 1; end < std::ssize(a.cells); ++end) {
      const int first = end;
      bool enters_a = false;
      bool enters_b = false;
      for (; a.cells[end] != Cell::closed && b.cells[end] != Cell::closed; ++end) {
        enters_a = enters_a || a.cells[end] == Cell::leads_in;
        enters_b = enters_b || b.cells[end] == Cell::leads_in;
      }
      if (enters_a && enters_b) visit(first, end);
    }
  }

  void add_form(int piece, const BitGrid& drawn, Orientation orientation);
  void list_meetings();

  Size size_;
  std::vector<Form> forms_;
  std::array<std::vector<Edge>, 4> edges_;  // the different ones on each side
  std::vector<std::vector<Word>> groups_;
};

}  // namespace mapgen
