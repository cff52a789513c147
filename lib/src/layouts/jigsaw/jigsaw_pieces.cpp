#include "layouts/jigsaw/jigsaw_pieces.hpp"

#include <algorithm>

#include "layouts/bit_sets.hpp"

namespace mapgen {

JigsawPieces::JigsawPieces(const std::vector<Piece>& pieces)
    : size_(pieces.front().walkable.size()) {
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    const Orientations allowed = pieces[piece].orientations;
    for (int rank = 0; rank < allowed.count(); ++rank) {
      if (allowed[rank].turned(size_) == size_) {
        add_form(piece, pieces[piece].walkable, allowed[rank]);
      }
    }
  }
  groups_.assign(std::ranges::max(pieces, {}, &Piece::group).group + 1, std::vector<Word>(words()));
  for (int form = 0; form < std::ssize(forms_); ++form) {
    add_member(groups_[pieces[forms_[form].piece].group].data(), form);
  }
  list_meetings();
}

void JigsawPieces::add_form(int piece, const BitGrid& drawn, Orientation orientation) {
  BitGrid walkable(size_);
  drawn.for_each([&](Point cell) { walkable.set(orientation.turned(cell, size_)); });
  Form form{piece, orientation};
  for (const Direction side : {north, east, south, west}) {
    Edge edge{std::vector(side % 2 == 0 ? size_.width : size_.height, Cell::closed)};
    for (int along = 1; along + 1 < std::ssize(edge.cells); ++along) {
      const Point cell = cell_on(side, along);
      if (!walkable.test(cell)) continue;
      edge.cells[along] = walkable.test(cell - steps[side]) ? Cell::leads_in : Cell::walkable;
      if (edge.cells[along] == Cell::leads_in) form.exits |= 1 << side;
    }
    const auto same = std::ranges::find(edges_[side], edge.cells, &Edge::cells);
    form.edges[side] = static_cast<int>(same - edges_[side].begin());
    if (same == edges_[side].end()) edges_[side].push_back(std::move(edge));
  }
  walkable.fill(walkable.box().grown(-1), false);
  form.exit_cells = std::move(walkable);
  forms_.push_back(std::move(form));
}

void JigsawPieces::list_meetings() {
  for (int side = 0; side < 4; ++side) {
    for (Edge& edge : edges_[side]) edge.owners = edge.meeting = std::vector<Word>(words());
    for (int form = 0; form < std::ssize(forms_); ++form) {
      add_member(edges_[side][forms_[form].edges[side]].owners.data(), form);
    }
  }
  for (const Direction side : {east, south}) {
    for (Edge& edge : edges_[side]) {
      for (Edge& other : edges_[opposite(side)]) {
        for_each_shared(edge, other, [&](int, int) {
          add_members(edge.meeting.data(), other.owners.data(), words());
          add_members(other.meeting.data(), edge.owners.data(), words());
        });
      }
    }
  }
}

void JigsawPieces::find_meeting(const Word* set, Direction side, Word* meeting) const {
  std::fill_n(meeting, words(), 0);
  for (const Edge& edge : edges_[side]) {
    if (share_member(set, edge.owners.data(), words())) {
      add_members(meeting, edge.meeting.data(), words());
    }
  }
}

Point JigsawPieces::cell_on(Direction side, int along) const {
  return side % 2 == 0 ? Point{along, side == north ? 0 : size_.height - 1}
                       : Point{side == west ? 0 : size_.width - 1, along};
}

}  // namespace mapgen
