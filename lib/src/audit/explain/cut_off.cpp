#include "audit/explain/cut_off.hpp"

#include "grid/regions.hpp"

namespace mapgen {
namespace {

void choose_regions(const BitGrid& walkable, Topology topology, const BitGrid& suspects,
                    const Portals& portals, CutOff& cut_off) {
  Regions regions;
  regions.label(walkable, topology, portals);
  const int main = regions.largest();
  int chosen = -1;
  Pocket pocket;
  for (const Run& run : regions.runs()) {
    if (run.region == main) {
      cut_off.main.fill(run.box());
    } else if (regions.sizes()[run.region] > pocket.cells && suspects.any(run.box())) {
      chosen = run.region;
      pocket = {run.box(), regions.sizes()[chosen]};
    }
  }
  if (chosen < 0) return;
  for (const Run& run : regions.runs()) {
    if (run.region != chosen) continue;
    cut_off.pocket_cells.fill(run.box());
    pocket.box = pocket.box.joined(run.box());
  }
  cut_off.pocket = pocket;
}

// A breadth-first search from a pocket through blocked cells, until it meets another region.
class BarrierSearch {
 public:
  BarrierSearch(const BitGrid& walkable, Topology topology, const BitGrid& pocket)
      : walkable_(walkable), topology_(topology), pocket_(pocket), visited_(pocket) {
    for (BitGrid& layer : layers_) layer.reset(walkable.size());
  }

  // Returns the barrier's thickness. There must be another region.
  int find_barrier(BitGrid& barrier) {
    std::vector<Point> front;
    std::vector<Point> next;
    std::vector<Point> through;
    int depth = 0;
    const auto expand = [&](Point cell) {
      bool breaks_through = false;
      for_each_neighbour(cell, [&](Point beside) {
        if (visited_.test(beside)) return;
        if (walkable_.test(beside)) {
          breaks_through = true;
          return;
        }
        visited_.set(beside);
        layer(depth + 1).set(beside);
        next.push_back(beside);
      });
      if (breaks_through) through.push_back(cell);
    };
    pocket_.for_each(expand);
    while (through.empty() && !next.empty()) {
      ++depth;
      front.swap(next);
      next.clear();
      for (const Point cell : front) expand(cell);
    }
    trace_back(std::move(through), depth, barrier);
    return depth;
  }

 private:
  // Depths are kept modulo 3. That is enough to trace back, since neighbours differ by at most 1.
  BitGrid& layer(int depth) { return layers_[depth % 3]; }

  template <typename Visit>
  void for_each_neighbour(Point cell, Visit visit) const {
    for (int direction = 0; direction < topology_.moves; ++direction) {
      Point beside = cell;
      if (topology_.step(beside, direction, walkable_.size())) visit(beside);
    }
  }

  void trace_back(std::vector<Point> front, int depth, BitGrid& barrier) {
    for (const Point cell : front) barrier.set(cell);
    for (; depth > 1; --depth) {
      std::vector<Point> inner;
      for (const Point cell : front) {
        for_each_neighbour(cell, [&](Point beside) {
          if (!layer(depth - 1).test(beside) || barrier.test(beside)) return;
          barrier.set(beside);
          inner.push_back(beside);
        });
      }
      front.swap(inner);
    }
  }

  const BitGrid& walkable_;
  Topology topology_;
  const BitGrid& pocket_;
  BitGrid visited_;
  std::array<BitGrid, 3> layers_;
};

}  // namespace

CutOff find_cut_off(const BitGrid& walkable, Topology topology, const BitGrid& suspects,
                    const Portals& portals) {
  const Size size = walkable.size();
  CutOff cut_off{BitGrid(size), std::nullopt, BitGrid(size), BitGrid(size)};
  choose_regions(walkable, topology, suspects, portals, cut_off);
  if (cut_off.pocket) {
    cut_off.pocket->thickness =
        BarrierSearch(walkable, topology, cut_off.pocket_cells).find_barrier(cut_off.barrier);
  }
  return cut_off;
}

}  // namespace mapgen
