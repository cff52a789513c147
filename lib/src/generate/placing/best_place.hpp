#pragma once

#include <optional>

#include "generate/placing/step_counts.hpp"

namespace mapgen {

struct FoundBox {
  Box box;
  Orientation orientation;
  InstanceId holder = root_instance;  // the instance that it lies in, or that it is
};

// Keeps the best of the places offered. Ties are broken evenly, by reservoir sampling.
class BestPlace {
 public:
  bool may_win(std::int64_t score) const { return !winner_ || score >= best_; }
  void offer(std::int64_t score, FoundBox found, Random& random) {
    if (!may_win(score)) return;
    ties_ = score == best_ ? ties_ + 1 : 1;
    best_ = score;
    if (draw_rank(ties_, random) == 0) winner_ = found;
  }
  const std::optional<FoundBox>& winner() const { return winner_; }

 private:
  std::int64_t best_ = 0;
  int ties_ = 0;
  std::optional<FoundBox> winner_;
};

// Scores boxes for `farthest`, `highest` or `lowest`.
class Ranking {
 public:
  // Offers the box `first` at each offset in `corners`. False if none has a score.
  virtual bool offer_all(const BitGrid& corners, FoundBox first, BestPlace& best,
                         Random& random) const = 0;

 protected:
  ~Ranking() = default;
};

}  // namespace mapgen
