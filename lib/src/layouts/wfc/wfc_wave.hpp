// For each place where a window lies wholly in a shape, the windows that are still possible there.
//
// Narrowing one place narrows its neighbours in turn, until every window left has a neighbour that
// agrees with it on each side. If that leaves some place with none, the wave goes back to what it
// was, so between calls it is always consistent.
//
// Places are numbered row by row with a margin all round. The margin, and each place whose window
// leaves the shape, holds the empty set, which nothing can narrow: so no step tests for an edge.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "base/pod_vector.hpp"
#include "layouts/wfc/wfc_windows.hpp"

namespace mapgen {

class Wave {
 public:
  // Allows every window at each of `corners`, the top left cells of the windows that lie in the
  // shape. Then require() what is fixed, and propagate_requirements().
  void reset(const SampleWindows& windows, const BitGrid& corners);
  void require(Point cell, std::span<const int> symbols);
  // False if nothing can fill the shape. Otherwise this is the state that clear() goes back to.
  bool propagate_requirements();

  // These give false, and change nothing, if some place would be left with no window.
  bool choose(int place, int window);
  bool forbid(int place, int window);
  // Forgets all choices in a box of places.
  void clear(Box block);

  int place_count() const { return static_cast<int>(flags_.size()); }
  int place_at(Point corner) const { return (corner.y + 1) * stride_ + corner.x; }
  Point corner_of(int place) const { return {place % stride_, place / stride_ - 1}; }
  const Word* windows_at(int place) const { return &sets_[std::size_t(place) * words_]; }

  // The places that the last call changed.
  const PodVector<int>& changed() const { return changed_; }
  // The steps taken since this was last asked.
  std::int64_t take_work() {
    return std::exchange(words_read_, words_read_ % words_in_step) / words_in_step;
  }

 private:
  static constexpr int words_in_step = 128;
  enum : std::uint8_t { queued = 1, saved = 2, tied = 4 };

  // Two places whose windows share a cell, where no chain of neighbours makes them agree on it.
  struct Tie {
    int place;
    int other;
    Point cell;
  };

  Word* set_at(int place) { return &sets_[std::size_t(place) * words_]; }
  void tie_windows_at(Point cell);
  void begin();
  void enqueue_afresh(int place);
  // `allowed` has a set for each of the places. Stops with false at one that would be left empty.
  template <int Words, std::size_t Count>
  bool narrow(std::array<int, Count> places, const Word* allowed);
  bool narrow_tied(int place);
  template <int Words>
  bool propagate_with();
  template <int Words>
  bool propagate_widely();
  bool propagate();

  const SampleWindows* windows_ = nullptr;
  const BitGrid* corners_ = nullptr;
  int words_ = 0;
  int stride_ = 0;
  std::vector<Word> sets_;
  std::vector<Word> initial_;
  std::vector<Word> propagated_;  // each set as last propagated; empty if the windows are tabled
  std::vector<std::uint8_t> flags_;
  std::vector<Tie> ties_;  // by place
  std::vector<Word> scratch_;
  std::vector<Word> beside_;  // a set for each Direction
  PodVector<int> queue_;
  PodVector<int> changed_;
  PodVector<Word> sets_before_;  // of each that changed
  bool meets_requirements_ = true;
  std::int64_t words_read_ = 0;
};

}  // namespace mapgen
