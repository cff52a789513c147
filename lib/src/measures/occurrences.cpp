#include "measures/occurrences.hpp"

#include "grid/grid_operations.hpp"
#include "grid/portals.hpp"
#include "grid/shape.hpp"

namespace mapgen {

void Occurrences::select_symbols(MapView& view, const Motif& motif) {
  size_ = view.walkable().size();
  if (showing_.size() < motif.symbols.size()) showing_.resize(motif.symbols.size());
  const std::span<const Tile> legend = view.legend();
  for (std::size_t symbol = 0; symbol < motif.symbols.size(); ++symbol) {
    showing_[symbol].reset(size_);
    for (int tile = 0; tile < std::ssize(legend); ++tile) {
      if (motif.symbols[symbol].matches(legend[tile]))
        showing_[symbol].fill(view.showing(tile), {});
    }
  }
}

const BitGrid& Occurrences::corners_of(const Pattern& form, Topology topology) {
  corners_.reset(size_, true);
  work_ += std::ssize(form.symbols) * std::ssize(corners_.words());
  form.for_each([&](Point cell, int symbol) {
    if (symbol == Pattern::blank) return;
    if (!topology.wrap_x && !topology.wrap_y) {
      corners_.keep(showing_[symbol], cell);
      return;
    }
    if (topology.wrap_x) cell.x %= size_.width;
    if (topology.wrap_y) cell.y %= size_.height;
    shifted_.reset(size_);
    for (int down = 0; down <= int{topology.wrap_y}; ++down) {
      for (int across = 0; across <= int{topology.wrap_x}; ++across) {
        const Point corner = cell - Point{across * size_.width, down * size_.height};
        wrapped_.crop(showing_[symbol], Box::of(size_).moved(corner));
        shifted_.fill(wrapped_, {});
      }
    }
    corners_.keep(shifted_);
  });
  return corners_;
}

std::int64_t Occurrences::count(MapView& view, const Motif& motif) {
  select_symbols(view, motif);
  std::int64_t total = 0;
  for (const Pattern& form : motif.forms) total += corners_of(form, view.topology()).count();
  return total;
}

std::optional<Occurrences::Place> Occurrences::find_first(MapView& view, const Motif& motif) {
  select_symbols(view, motif);
  std::optional<Place> first;
  for (const Pattern& form : motif.forms) {
    if (!corners_of(form, view.topology()).any()) continue;
    const Point corner = nth_cell(corners_, 0);
    if (!first || reads_before(corner, first->corner)) first = {&form, corner};
  }
  return first;
}

}  // namespace mapgen
