#pragma once

#include <functional>
#include <map>
#include <utility>

#include "base/pod_vector.hpp"
#include "language/plan.hpp"

namespace mapgen {

// Picks the options of one_ofs, and remembers those of a one_of with the flag DEAL: a deck. Its
// cards are the structures that it can turn out to be, through any one_ofs inside it.
class Decks {
 public:
  struct Pick {
    const Subject* choice = nullptr;  // null if none fits
    int* times_dealt = nullptr;       // if it is a card
  };
  using Filter = std::function<bool(const Subject& choice)>;

  // One of the choices that fit, by weight; from a deck, one of those that were dealt least often.
  // An empty filter lets all fit.
  Pick pick(const Subject& subject, Random& random, Variables variables, const Filter& fits = {});
  void put_back(Pick pick) {
    if (pick.times_dealt != nullptr) count(*pick.times_dealt, -1);
  }

  // For a layout that picks for itself.
  int& times_dealt(TypeId deck, TypeId card) { return counts_[{deck, card}]; }
  void count(int& times_dealt, int change) {
    times_dealt += change;
    changes_.push_back({&times_dealt, change});
  }

  std::ptrdiff_t change_count() const { return changes_.size(); }
  void take_back(std::ptrdiff_t changes_kept) {
    for (; changes_.size() > changes_kept; changes_.pop_back()) {
      *changes_.back().times_dealt -= changes_.back().by;
    }
  }

 private:
  struct Change {
    int* times_dealt = nullptr;
    int by = 0;
  };

  std::map<std::pair<TypeId, TypeId>, int> counts_;  // entries stay, so a warm seed adds none
  PodVector<Change> changes_;
};

}  // namespace mapgen
