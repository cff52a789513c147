#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace mapgen {

// Union-find over the numbers from 0. A set is named by its lowest member.
class DisjointSets {
 public:
  void reset(int count) {
    parents_.resize(std::max(count, few));
    std::iota(parents_.begin(), parents_.end(), 0);
    sets_ = count;
  }

  int sets() const { return sets_; }

  int find(int member) {
    if (parents_.size() == few) return parents_[member];
    while (parents_[member] != member) {
      parents_[member] = parents_[parents_[member]];
      member = parents_[member];
    }
    return member;
  }

  // False if they were already joined.
  bool join(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    const int kept = std::min(a, b);
    const int gone = std::max(a, b);
    if (parents_.size() == few) {
#pragma GCC unroll 1
      for (int& parent : std::span(parents_).first<few>()) parent = parent == gone ? kept : parent;
    } else {
      parents_[gone] = kept;
    }
    --sets_;
    return true;
  }

 private:
  // With so few, every member points straight at its set's name. Renaming them all is quicker than
  // following a chain whose length cannot be predicted.
  static constexpr int few = 16;

  std::vector<int> parents_;
  int sets_ = 0;
};

}  // namespace mapgen
