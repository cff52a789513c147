#pragma once

#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "generate/placing/narrowing.hpp"

namespace mapgen {

// Hands out single cells, run after run, at a cost that follows the number of runs and not their
// product with the area. It tries a few at random; once that fails, or if the best are wanted, it
// lists all that can pass, and drops each that will never pass again.
class CellList {
 public:
  CellList(Workspace& workspace, const Relation& relation, const Narrowing& narrowing)
      : workspace_(workspace), relation_(relation), narrowing_(narrowing) {}

  void start(std::uint64_t stream) {
    stream_ = stream;
    is_listed_ = false;
    only_score_.reset();
    passed_over_.clear();
  }
  // `hosts` must not be empty. `cells` is scratch space.
  std::optional<FoundBox> take(const Hosts& hosts, const CellTests& tests, Random& random,
                               BitGrid& cells);

 private:
  struct Candidate {
    std::int64_t score = 0;
    std::uint32_t tie_break = 0;
    InstanceId host = root_instance;
    Point cell;

    FoundBox found() const { return {Box::at(cell), {}, host}; }
    // No two tie, so every standard library sorts them alike.
    friend bool operator<(const Candidate& a, const Candidate& b) {
      return std::tie(a.score, a.tie_break, a.host, a.cell.y, a.cell.x) <
             std::tie(b.score, b.tie_break, b.host, b.cell.y, b.cell.x);
    }
  };

  void list(const Hosts& hosts, const CellTests& tests, BitGrid& cells);
  void sort_next_best();
  Answer judge(const Candidate& candidate, const CellTests& tests);
  std::optional<FoundBox> take_best(const Hosts& hosts, const CellTests& tests, BitGrid& cells);
  // Whether a run paints only its own cell, so that no other can come to pass `on`.
  bool paints_one_cell() const { return !relation_.route && relation_.relations.empty(); }

  Workspace& workspace_;
  const Relation& relation_;
  const Narrowing& narrowing_;
  std::uint64_t stream_ = 0;
  bool is_listed_ = false;
  Quantity only_score_;  // of the candidates, while cells with lower scores are still to be listed
  std::vector<Candidate> candidates_;
  // With `highest`: how many were listed, and how many are still unsorted, at the front.
  std::ptrdiff_t listed_ = 0;
  std::ptrdiff_t unsorted_ = 0;
  std::vector<Candidate> passed_over_;  // failed a test that a later run may pass; best first
};

}  // namespace mapgen
