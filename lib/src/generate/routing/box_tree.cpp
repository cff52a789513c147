#include "generate/routing/box_tree.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace mapgen {

void BoxTree::sort_all(std::int64_t& work) {
  sorted_ = static_cast<int>(entries_.size());
  work += std::int64_t{sorted_} * std::bit_width(entries_.size());
  bounds_.resize(4 * (entries_.size() / leaf_size + 1));
  split(0, 0, sorted_);
}

void BoxTree::split(int node, int first, int end) {
  Box bounds = entries_[first].box;
  for (int index = first + 1; index < end; ++index) bounds = bounds.joined(entries_[index].box);
  bounds_[node] = bounds;
  // No two entries tie, so every standard library gives the same tree.
  const auto comes_first = [is_wide = bounds.width > bounds.height](const Entry& a,
                                                                    const Entry& b) {
    const auto rank = [&](const Entry& entry) {
      return std::tuple(is_wide ? entry.box.centre().x : entry.box.centre().y, entry.item);
    };
    return rank(a) < rank(b);
  };
  const auto begin = entries_.begin();
  if (end - first <= leaf_size) {
    std::sort(begin + first, begin + end, comes_first);
    return;
  }
  const int middle = (first + end) / 2;
  std::nth_element(begin + first, begin + middle, begin + end, comes_first);
  split(2 * node + 1, first, middle);
  split(2 * node + 2, middle, end);
}

}  // namespace mapgen
