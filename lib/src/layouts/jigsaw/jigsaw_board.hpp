// The slots of a jigsaw, the joins between them, and the forms that each slot can still take.
//
// Every change is propagated until the board is arc consistent: each form that is left meets some
// form across each of its slot's joins. A change that would leave a slot with none is refused, and
// undone. So a tree that the board accepts can always be filled, and one with loops nearly always.
#pragma once

#include <utility>
#include <vector>

#include "base/pod_vector.hpp"
#include "layouts/jigsaw/jigsaw_pieces.hpp"

namespace mapgen {

class JigsawBoard {
 public:
  // No joins, and `forms` in each slot. Slots are numbered row by row.
  void reset(const JigsawPieces& pieces, Size slots, const Word* forms);

  Sides joins(int slot) const { return joins_[slot]; }
  const Word* forms_at(int slot) const { return &sets_[std::size_t(slot) * words_]; }
  int beside(int slot, int side) const { return slot + steps[side].y * columns_ + steps[side].x; }

  // These give false, and change nothing, if some slot would be left with no form.
  bool join(int slot, Direction side);
  bool narrow(int slot, const Word* forms);

  // Gives each slot the forms that forms_for(slot) gives, and then narrows them by the joins. They
  // must include those that it has.
  template <typename Forms>
  void widen(Forms forms_for) {
    for (int slot = 0; slot < std::ssize(joins_); ++slot) {
      std::copy_n(forms_for(slot), words_, &sets_[std::size_t(slot) * words_]);
      queue_.push_back(slot);
    }
    propagate();
  }

  // The steps taken since this was last asked.
  std::int64_t take_work() { return std::exchange(work_, 0); }

 private:
  // What a word of the sets held.
  struct Change {
    Word* word;
    Word before;
  };

  bool keep(int slot, const Word* forms);
  bool propagate();

  const JigsawPieces* pieces_ = nullptr;
  int columns_ = 0;
  int words_ = 0;
  std::vector<Sides> joins_;
  std::vector<Word> sets_;
  std::vector<Word> meeting_;
  PodVector<int> queue_;
  PodVector<Change> changes_;
  std::int64_t work_ = 0;
};

}  // namespace mapgen
