// BoxTree finds the boxes nearest to a box without looking at them all. It is a bounding volume
// hierarchy, split at the median along the longer side, and rebuilt once enough boxes have been
// added.
#pragma once

#include <span>
#include <vector>

#include "grid/geometry.hpp"

namespace mapgen {

// Steps from the nearest cell of one box to the nearest of the other.
constexpr int gap_between(Box a, Box b) {
  return std::max({0, a.x - b.right() + 1, b.x - a.right() + 1}) +
         std::max({0, a.y - b.bottom() + 1, b.y - a.bottom() + 1});
}

class BoxTree {
 public:
  struct Neighbour {
    int gap = 0;
    int item = 0;
  };

  void clear() {
    entries_.clear();
    sorted_ = 0;
  }
  void add(Box box, int item) { entries_.push_back({box, item}); }

  // Fills `nearest`, nearest first, with items for which accept(item) holds. Gives how many there
  // were, and adds the boxes that it looked at to `work`.
  template <typename Accept>
  int find(Box box, std::span<Neighbour> nearest, std::int64_t& work, Accept accept) {
    // Boxes added since the last sorting are searched one by one, until there are too many.
    if (std::ssize(entries_) - sorted_ > 2 * leaf_size + sorted_ / 16) sort_all(work);
    Query<Accept> query{box, nearest, 0, work, accept};
    if (sorted_ > 0) search(query, 0, 0, sorted_);
    look_at(query, sorted_, static_cast<int>(entries_.size()));
    return query.found;
  }

 private:
  static constexpr int leaf_size = 8;

  struct Entry {
    Box box;
    int item = 0;
  };

  template <typename Accept>
  struct Query {
    Box box;
    std::span<Neighbour> nearest;
    int found;
    std::int64_t& work;
    Accept& accept;

    bool wants(int gap) const { return found < std::ssize(nearest) || gap < nearest.back().gap; }
  };

  template <typename Accept>
  void look_at(Query<Accept>& query, int first, int end) const {
    query.work += end - first;
    for (int index = first; index < end; ++index) {
      const Neighbour next{gap_between(query.box, entries_[index].box), entries_[index].item};
      if (!query.wants(next.gap) || !query.accept(next.item)) continue;
      if (query.found < std::ssize(query.nearest)) ++query.found;
      int rank = query.found - 1;
      for (; rank > 0 && query.nearest[rank - 1].gap > next.gap; --rank) {
        query.nearest[rank] = query.nearest[rank - 1];
      }
      query.nearest[rank] = next;
    }
  }

  template <typename Accept>
  void search(Query<Accept>& query, int node, int first, int end) const {
    if (end - first <= leaf_size) {
      look_at(query, first, end);
      return;
    }
    const std::array<int, 3> cuts = {first, (first + end) / 2, end};
    const std::array<int, 2> gaps = {gap_between(query.box, bounds_[2 * node + 1]),
                                     gap_between(query.box, bounds_[2 * node + 2])};
    const int nearer = gaps[1] < gaps[0] ? 1 : 0;
    for (const int half : {nearer, 1 - nearer}) {
      if (query.wants(gaps[half])) search(query, 2 * node + 1 + half, cuts[half], cuts[half + 1]);
    }
  }

  void sort_all(std::int64_t& work);
  void split(int node, int first, int end);

  std::vector<Entry> entries_;
  int sorted_ = 0;
  std::vector<Box> bounds_;  // of each node; the children of n are 2n + 1 and 2n + 2
};

}  // namespace mapgen
