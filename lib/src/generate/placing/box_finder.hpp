// BoxFinder finds a size and a place for a box. It draws a size and tries places at random. If
// those fail, it tests every place at once on a bit grid, and then does the same for smaller sizes.
#pragma once

#include "generate/placing/best_place.hpp"
#include "generate/placing/cell_tests.hpp"
#include "generate/placing/mirror_rules.hpp"
#include "language/axis.hpp"

namespace mapgen {

// A size that fitted nowhere. A relation only fills its parent further, so no larger size will fit
// later.
struct Misfit {
  const Placement* placement = nullptr;
  FoundBox found;
  int gap = 0;
};

// The sides that `against` looks at: for a stamp, its top as drawn.
inline Sides back_sides_of(bool is_stamp, Orientation orientation) {
  return is_stamp ? static_cast<Sides>(1 << orientation.turned(north)) : all_sides;
}

// What a box is looking for.
struct BoxRequest {
  const Placement& placement;
  const Stamp* stamp = nullptr;
  Box frame;
  Box parent;                     // relative values count from this
  const Shape* within = nullptr;  // if not null, the box must lie in it
  CellTests tests;
  const Occupancy::Taken* siblings = nullptr;
  int gap = 0;
  std::vector<Misfit>* misfits = nullptr;  // to consult and add to
  const MirrorRules* mirror_rules = nullptr;
  // With a ranking, every place is offered to `best`.
  const Ranking* ranking = nullptr;
  BestPlace* best = nullptr;

  Orientations orientations() const {
    return stamp != nullptr ? placement.flags.orientations() : Orientations{};
  }
  Orientation draw_orientation(Random& random) const {
    return orientations()[static_cast<int>(draw_rank(orientations().count(), random))];
  }
};

class BoxFinder {
 public:
  explicit BoxFinder(Workspace& workspace) : workspace_(workspace) {}

  bool try_once(const BoxRequest& request, Random& random, FoundBox& found);
  // False only if no size has a place. With a ranking, the result is in the request's `best`.
  bool find(const BoxRequest& request, Random& random, FoundBox& found);

  // The first shape is valid until the next call, the second until the drawing is taken back.
  Shape shape_of(const BoxRequest& request, FoundBox found);
  Shape lasting_shape_of(const BoxRequest& request, FoundBox found);

  // Lists the sizes that fit in a frame. False if there are none.
  bool list_sizes_in(const BoxRequest& request, Orientation orientation, bool may_leave,
                     FittingValues& widths, FittingValues& heights) const;

 private:
  Axis across(const BoxRequest& request) const;
  Axis down(const BoxRequest& request) const;
  bool try_plain_box(const BoxRequest& request, Random& random, FoundBox& found);
  bool list_places(const BoxRequest& request, Size size);
  bool fits(const BoxRequest& request, const Shape& shape, Orientation orientation = {});
  bool try_places(const BoxRequest& request, std::int64_t tries, Random& random, FoundBox& found);
  bool search_places(const BoxRequest& request, Random& random, FoundBox& found);
  bool find_for_size(const BoxRequest& request, Random& random, FoundBox& found);
  bool find_for_orientation(const BoxRequest& request, Random& random, FoundBox& found);
  bool lacks_ground(Size size) const;
  void note_groundless(const BoxRequest& request, Size size);
  Point mark_corners(const BoxRequest& request, const Shape& form);
  void keep_clear_of(const Marks& marks, Box reach, Size size, int gap);

  Workspace& workspace_;
  FittingValues widths_;
  FittingValues heights_;
  FittingValues columns_;
  FittingValues rows_;
  std::vector<Size> groundless_;  // in this search; see lacks_ground()
  BitGrid form_;
  BitGrid corners_;
  BitGrid scratch_;
};

}  // namespace mapgen
