#include "layouts/jigsaw/jigsaw_board.hpp"

#include "layouts/bit_sets.hpp"

namespace mapgen {

void JigsawBoard::reset(const JigsawPieces& pieces, Size slots, const Word* forms) {
  pieces_ = &pieces;
  columns_ = slots.width;
  words_ = pieces.words();
  joins_.assign(slots.area(), 0);
  sets_.resize(joins_.size() * words_);
  for (std::size_t word = 0; word < sets_.size(); ++word) sets_[word] = forms[word % words_];
  meeting_.resize(words_);
  work_ += std::ssize(sets_);
}

bool JigsawBoard::join(int slot, Direction side) {
  const int other = beside(slot, side);
  const auto toggle = [&] {
    joins_[slot] ^= 1 << side;
    joins_[other] ^= 1 << opposite(side);
  };
  toggle();
  queue_.push_back(slot);
  queue_.push_back(other);
  if (propagate()) return true;
  toggle();
  return false;
}

bool JigsawBoard::narrow(int slot, const Word* forms) { return keep(slot, forms) && propagate(); }

bool JigsawBoard::keep(int slot, const Word* forms) {
  Word* set = &sets_[std::size_t(slot) * words_];
  if (!share_member(set, forms, words_)) return false;
  const std::ptrdiff_t earlier = changes_.size();
  for (int word = 0; word < words_; ++word) {
    if ((set[word] & ~forms[word]) != 0) changes_.push_back({&set[word], set[word]});
    set[word] &= forms[word];
  }
  if (changes_.size() > earlier) queue_.push_back(slot);
  return true;
}

bool JigsawBoard::propagate() {
  bool holds = true;
  for (std::ptrdiff_t next = 0; holds && next < queue_.size(); ++next) {
    const int slot = queue_[next];
    for (int side = 0; holds && side < 4; ++side) {
      if (!has_side(joins_[slot], side)) continue;
      pieces_->find_meeting(forms_at(slot), Direction(side), meeting_.data());
      holds = keep(beside(slot, side), meeting_.data());
      work_ += words_ * pieces_->edge_count(Direction(side));
    }
  }
  for (; !holds && !changes_.empty(); changes_.pop_back()) {
    *changes_.back().word = changes_.back().before;
  }
  changes_.clear();
  queue_.clear();
  return holds;
}

}  // namespace mapgen
