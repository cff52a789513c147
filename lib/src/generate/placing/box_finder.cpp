#include "generate/placing/box_finder.hpp"

#include <algorithm>

#include "grid/grid_operations.hpp"

namespace mapgen {

Axis BoxFinder::across(const BoxRequest& request) const {
  return {request.frame.x, request.frame.width, request.parent.x, request.parent.width,
          workspace_.drawing.size.width};
}

Axis BoxFinder::down(const BoxRequest& request) const {
  return {request.frame.y, request.frame.height, request.parent.y, request.parent.height,
          workspace_.drawing.size.height};
}

bool BoxFinder::list_sizes_in(const BoxRequest& request, Orientation orientation, bool may_leave,
                              FittingValues& widths, FittingValues& heights) const {
  const Placement& at = request.placement;
  const bool is_turned = orientation.swaps_sides();
  Axis x = across(request);
  Axis y = down(request);
  x.may_leave = y.may_leave = may_leave;
  list_sizes(is_turned ? *at.size_y : *at.size_x, may_leave ? nullptr : at.x, x,
             workspace_.variables(), widths);
  list_sizes(is_turned ? *at.size_x : *at.size_y, may_leave ? nullptr : at.y, y,
             workspace_.variables(), heights);
  return widths.count() > 0 && heights.count() > 0;
}

bool BoxFinder::list_places(const BoxRequest& request, Size size) {
  list_positions(request.placement.x, size.width, across(request), workspace_.variables(),
                 columns_);
  list_positions(request.placement.y, size.height, down(request), workspace_.variables(), rows_);
  return columns_.count() > 0 && rows_.count() > 0;
}

Shape BoxFinder::shape_of(const BoxRequest& request, FoundBox found) {
  if (request.stamp != nullptr)
    return request.stamp->shape_at(found.box.corner(), found.orientation);
  const bool is_round = request.placement.flags.has(Flag::circle);
  // A box as large as a parent that is not a rectangle takes that parent's shape.
  const bool inherits = request.within != nullptr && request.within->box == request.frame &&
                        request.frame.size() == found.box.size();
  if (!is_round && !inherits) return {found.box};
  workspace_.spend(Shape{found.box}.words());
  if (is_round) draw_ellipse(form_, found.box.size());
  if (inherits) request.within->copy_to(is_round ? scratch_ : form_, request.frame);
  if (inherits && is_round) form_.keep(scratch_);
  return {found.box, &form_};
}

Shape BoxFinder::lasting_shape_of(const BoxRequest& request, FoundBox found) {
  const Shape shape = shape_of(request, found);
  return shape.mask == &form_ ? workspace_.keep(form_, found.box.corner()) : shape;
}

bool BoxFinder::fits(const BoxRequest& request, const Shape& shape, Orientation orientation) {
  workspace_.spend(1 + shape.words() / 4);  // most tests end early
  const PlacesToCover* const places = request.tests.places_to_cover();
  if (places != nullptr && shape.box.clipped(places->bounds).empty()) return false;
  if (request.mirror_rules != nullptr && !request.mirror_rules->admit(shape.box)) return false;
  // A box that is larger than its frame was meant to leave it.
  return (request.siblings == nullptr || request.siblings->is_clear(shape.box, request.gap)) &&
         request.tests.passes(shape, back_sides_of(request.stamp != nullptr, orientation)) &&
         (request.within == nullptr || !request.frame.contains(shape.box) ||
          request.within->contains(shape));
}

bool BoxFinder::try_places(const BoxRequest& request, std::int64_t tries, Random& random,
                           FoundBox& found) {
  Shape shape = shape_of(request, found);
  for (; tries > 0; --tries) {
    shape.box.x = columns_.draw(random);
    shape.box.y = rows_.draw(random);
    if (fits(request, shape, found.orientation)) {
      found.box = shape.box;
      return true;
    }
  }
  return false;
}

bool BoxFinder::try_once(const BoxRequest& request, Random& random, FoundBox& found) {
  found.orientation = request.draw_orientation(random);
  if (!list_sizes_in(request, found.orientation, false, widths_, heights_)) return false;
  found.box.width = widths_.draw(random);
  found.box.height = heights_.draw(random);
  return list_places(request, found.box.size()) && try_places(request, 1, random, found);
}

void BoxFinder::keep_clear_of(const Marks& marks, Box reach, Size size, int gap) {
  if (marks.empty() || !corners_.any()) return;
  const Size map = workspace_.drawing.size;
  const Point margin{std::min(gap, map.width), std::min(gap, map.height)};
  scratch_.reset({reach.width + 2 * margin.x, reach.height + 2 * margin.y}, true);
  marks.remove_from(scratch_, reach.corner() - margin);
  keep_corners(scratch_, {size.width + 2 * margin.x, size.height + 2 * margin.y});
  workspace_.spend(std::ssize(scratch_.words()) * 4);
  corners_.keep(scratch_);
}

// Where a plain box that may lie anywhere in its frame finds no ground, no larger one can.
void BoxFinder::note_groundless(const BoxRequest& request, Size size) {
  const Placement& at = request.placement;
  if (request.stamp == nullptr && request.within == nullptr && at.x == nullptr && at.y == nullptr &&
      !at.flags.has(Flag::circle) && Box::of(request.frame.size()).contains(Box::of(size))) {
    groundless_.push_back(size);
  }
}

bool BoxFinder::lacks_ground(Size size) const {
  // Only the latest few are asked, so that a long search does not grow slower as it goes.
  const std::size_t count = std::min<std::size_t>(groundless_.size(), 8);
  return std::any_of(groundless_.end() - count, groundless_.end(), [&](Size known) {
    return known.width <= size.width && known.height <= size.height;
  });
}

// Sets `corners_` to the candidate corners. For a rectangle only the tests of neighbours are left
// to do. Gives the cell of the map at which the grid starts.
Point BoxFinder::mark_corners(const BoxRequest& request, const Shape& form) {
  const Point corner{columns_.lowest(), rows_.lowest()};
  const Size size = form.box.size();
  const Box reach{corner.x, corner.y, columns_.highest() - corner.x + size.width,
                  rows_.highest() - corner.y + size.height};
  workspace_.spend(Shape{reach}.words() * 4);

  // Of a form that is no box, only the first cell is tested here.
  const Box tested = form.is_box() ? reach : reach.moved(nth_cell(*form.mask, 0));
  if (request.within != nullptr && request.frame.contains(reach)) {
    request.within->copy_to(corners_, tested);
  } else {
    corners_.reset(reach.size(), true);
  }
  request.tests.keep_ground(corners_, tested.corner());
  if (form.is_box()) keep_corners(corners_, size);
  if (request.siblings != nullptr) {
    keep_clear_of(request.siblings->boxes, reach, size, request.gap);
    keep_clear_of(request.siblings->gaps, reach, size, 0);
  }
  if (!corners_.any()) {
    note_groundless(request, size);
    return corner;
  }

  if (const PlacesToCover* const places = request.tests.places_to_cover()) {
    const Box around{places->bounds.x - size.width + 1, places->bounds.y - size.height + 1,
                     places->bounds.width + size.width - 1,
                     places->bounds.height + size.height - 1};
    Shape{around}.copy_to(scratch_, reach);
    corners_.keep(scratch_);
  }
  scratch_.reset(reach.size());
  columns_.for_each([&](int x) { scratch_.set({x - corner.x, 0}); });
  rows_.for_each([&](int y) {
    if (y != corner.y) std::copy_n(scratch_.row(0), scratch_.stride(), scratch_.row(y - corner.y));
  });
  corners_.keep(scratch_);
  return corner;
}

bool BoxFinder::search_places(const BoxRequest& request, Random& random, FoundBox& found) {
  if (!list_places(request, found.box.size())) return false;
  // Try at random for about as long as testing every place would take, and only then test them all.
  const std::int64_t places = std::min(columns_.count(), std::int64_t{1} << 15) *
                              std::min(rows_.count(), std::int64_t{1} << 15);
  const std::int64_t tries = std::min(places, 8 + places / 64);
  if (lacks_ground(found.box.size())) {
    // Frozen: the tries would have failed, but drawn these numbers.
    const int draws = int{columns_.count() > 1} + int{rows_.count() > 1};
    if (request.ranking == nullptr) random.skip(tries * draws);
    return false;
  }
  if (request.ranking == nullptr && try_places(request, tries, random, found)) return true;

  Shape shape = shape_of(request, found);
  if (shape.mask != nullptr && !shape.mask->any()) return false;
  const Point origin = mark_corners(request, shape);
  const bool is_exact =
      shape.is_box() && !request.tests.tests_neighbours() && request.mirror_rules == nullptr;
  const bool is_plain_cell = shape.box.area() == 1 && shape.is_box() && request.stamp == nullptr &&
                             request.within == nullptr && request.mirror_rules == nullptr;
  if (!is_exact && is_plain_cell) {
    request.tests.keep_passing(corners_, origin);
  } else if (!is_exact) {
    // fits() charges by the size of the box, but takes about as long for any.
    const Profiler::Scope weighed =
        workspace_.weigh(static_cast<int>(weight::place_test / (1 + shape.words() / 4)));
    corners_.for_each([&](Point corner) {
      shape.box.x = origin.x + corner.x;
      shape.box.y = origin.y + corner.y;
      if (!fits(request, shape, found.orientation)) corners_.clear(corner);
    });
  }
  const std::int64_t count = corners_.count();
  if (request.ranking != nullptr) {
    const int sides = shape.box.width + shape.box.height;
    // Ranking is charged by the size of the box too, and likewise takes about as long for any.
    const Profiler::Scope weighed = workspace_.weigh(4 * weight::usual / std::max(sides, 4));
    workspace_.spend(count * sides);
    const FoundBox first{Box::of(shape.box.size()).moved(origin), found.orientation, found.holder};
    return request.ranking->offer_all(corners_, first, *request.best, random);
  }
  if (count == 0) return false;
  found.box =
      Box::of(found.box.size()).moved(origin + nth_cell(corners_, draw_rank(count, random)));
  return true;
}

bool BoxFinder::find_for_size(const BoxRequest& request, Random& random, FoundBox& found) {
  if (request.misfits == nullptr) return search_places(request, random, found);
  workspace_.spend(std::ssize(*request.misfits));
  for (const Misfit& misfit : *request.misfits) {
    if (misfit.placement == &request.placement && misfit.found.orientation == found.orientation &&
        misfit.gap <= request.gap && misfit.found.box.width <= found.box.width &&
        misfit.found.box.height <= found.box.height) {
      return false;
    }
  }
  if (search_places(request, random, found)) return true;
  request.misfits->push_back({&request.placement, found, request.gap});
  return false;
}

bool BoxFinder::find_for_orientation(const BoxRequest& request, Random& random, FoundBox& found) {
  if (!list_sizes_in(request, found.orientation, false, widths_, heights_)) return false;
  found.box.width = widths_.draw(random);
  found.box.height = heights_.draw(random);
  while (!find_for_size(request, random, found)) {
    const Size smaller{widths_.smaller_than(found.box.width),
                       heights_.smaller_than(found.box.height)};
    if (smaller != found.box.size()) {
      found.box = Box::of(smaller);
      continue;
    }
    // The smallest size fits nowhere. A larger one still may, if it must touch something, as under
    // `near`.
    const std::int64_t sizes = widths_.count() * heights_.count();
    for (std::int64_t rank = 1; rank < sizes && request.tests.tests_neighbours(); ++rank) {
      workspace_.spend(1);
      found.box =
          Box::of({widths_.at(rank % widths_.count()), heights_.at(rank / widths_.count())});
      if (find_for_size(request, random, found)) return true;
    }
    return false;
  }
  return true;
}

// The common case, without the lists: a range of sizes, anywhere in the frame.
bool BoxFinder::try_plain_box(const BoxRequest& request, Random& random, FoundBox& found) {
  const Placement& at = request.placement;
  if (request.stamp != nullptr || request.within != nullptr || request.ranking != nullptr ||
      at.x != nullptr || at.y != nullptr || at.flags.has(Flag::circle)) {
    return false;
  }
  const auto sizes = [&](const Value& size, const Axis& axis) {
    const Span& span = size.spans.front();
    if (size.spans.size() > 1 || span.step != Term{1} || span.low.unit == Unit::relative ||
        span.high.unit == Unit::relative) {
      return Stretch{};
    }
    return Stretch::narrowed(size_of(span.low, axis, workspace_.variables()),
                             size_of(span.high, axis, workspace_.variables()), 1, 1,
                             axis.frame_length);
  };
  const Stretch widths = sizes(*at.size_x, across(request));
  const Stretch heights = sizes(*at.size_y, down(request));
  if (widths.count == 0 || heights.count == 0) return false;
  const Point extra =
      random.cell_in({static_cast<int>(widths.count), static_cast<int>(heights.count)});
  const Size size{static_cast<int>(widths.first) + extra.x,
                  static_cast<int>(heights.first) + extra.y};
  const Size places{request.frame.width - size.width + 1, request.frame.height - size.height + 1};
  const bool is_free =
      request.siblings == nullptr && request.tests.passes_all() && request.mirror_rules == nullptr;
  constexpr int tries = 32;
  for (int done = 0; done < tries; ++done) {
    found.box = Box::of(size).moved(request.frame.corner() + random.cell_in(places));
    if (is_free || fits(request, {found.box})) return true;
  }
  // The search goes on with this size, or small boxes would be favoured.
  return find_for_size(request, random, found);
}

bool BoxFinder::find(const BoxRequest& request, Random& random, FoundBox& found) {
  groundless_.clear();
  if (try_plain_box(request, random, found)) return true;
  const int count = request.orientations().count();
  const auto first = static_cast<int>(draw_rank(count, random));
  for (int rank = first; rank < first + count; ++rank) {
    found.orientation = request.orientations()[rank];
    if (find_for_orientation(request, random, found)) return true;
  }
  return false;
}

}  // namespace mapgen
