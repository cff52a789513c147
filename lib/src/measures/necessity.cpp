#include "measures/necessity.hpp"

#include <algorithm>
#include <tuple>

#include "base/limits.hpp"

namespace mapgen {

void Necessity::find_matches(MapView& view, const Reference& reference) {
  view.find(reference, found_);
  matches_.clear();
  single_cells_.reset(view.walkable().size());
  for (std::size_t index = 0; index < found_.group_count(); ++index) {
    const std::span<const Point> group = found_.group(index);
    if (group.size() == 1) {
      single_cells_.set(group.front());
    } else {
      matches_.cells.insert(matches_.cells.end(), group.begin(), group.end());
      matches_.end_group();
    }
  }
  const std::span<const Tile> legend = view.legend();
  for (int tile = 0; tile < std::ssize(legend); ++tile) {
    if (!legend[tile].is_lock() && legend[tile].rule != Rule::way) continue;
    cells_ = view.showing(tile);
    cells_.keep(single_cells_);
    single_cells_.remove(cells_);
    doors_.label(cells_, {4, view.topology().wrap_x, view.topology().wrap_y});
    runs_.assign(doors_.runs().begin(), doors_.runs().end());
    std::ranges::sort(runs_, {},
                      [](const Run& run) { return std::tuple(run.region, run.y, run.left); });
    for (std::size_t index = 0; index < runs_.size(); ++index) {
      const Run& run = runs_[index];
      for (int x = run.left; x < run.right; ++x) matches_.cells.push_back({x, run.y});
      if (index + 1 == runs_.size() || runs_[index + 1].region != run.region) matches_.end_group();
    }
  }
  single_cells_.for_each([&](Point cell) {
    matches_.cells.push_back(cell);
    matches_.end_group();
  });
}

Quantity Necessity::is_needed(Proof& proof, Stack stack, const Reference& reference,
                              std::span<const Reference> without) {
  work_ += proof.take_work();
  const std::int64_t most_work = work_ + limits::quest_steps;
  bool has_match = false;
  bypassed_.reset();
  for (int level = 0; level < std::ssize(stack); ++level) {
    find_matches(*stack[level], reference);
    for (std::size_t match = 0; match < matches_.group_count(); ++match) {
      if (work_ > most_work) return std::nullopt;
      has_match = true;
      cells_.reset(single_cells_.size());
      for (const Point cell : matches_.group(match)) cells_.set(cell);
      proof.reset(stack, *stack.front()->quest(),
                  {.without = without, .blocked = &cells_, .blocked_level = level});
      const Quantity wins = proof.might_win();
      work_ += proof.take_work();
      if (holds(wins)) bypassed_ = {level, matches_.group(match).front()};
      if (wins != 0) return wins ? Quantity{0} : wins;
    }
  }
  return has_match ? 1 : 0;
}

}  // namespace mapgen
