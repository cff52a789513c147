// The places where one step's rules match, kept up to date as the grid changes.
//
// The whole grid is searched once, 64 cells at a time. After that only the forms that could use a
// newly painted cell are tried there, so a turn costs the same on any size of map. A match that has
// been spoilt stays in the list until it is drawn, and is dropped then: every true match is listed
// exactly once, so the draw is even all the same.
#pragma once

#include <optional>
#include <vector>

#include "generate/rewriting/rewrite_grid.hpp"
#include "grid/random.hpp"

namespace mapgen {

struct RuleMatch {
  int corner = 0;  // a cell of the grid
  int form = 0;
};

// The cells of the grid that no rule may make walkable.
struct SealedCells {
  std::vector<std::uint8_t> cells;
  std::vector<std::uint8_t> is_tile_walkable;
  std::vector<std::uint8_t> may_symbol_open;
};

// What a rule asks of a place besides its tiles. It is measured when the step begins.
struct RuleLimits {
  int chance = 100;
  std::uint64_t stream = 0;           // of the rolls for that chance
  std::vector<std::uint8_t> allowed;  // for each cell, whether it may be painted; empty for all
  // For each cell; empty unless matches are ranked.
  std::vector<std::optional<std::int64_t>> scores;

  const SealedCells* sealed = nullptr;

  bool narrows() const { return chance < 100 || sealed != nullptr || !allowed.empty(); }
};

class MatchList {
 public:
  // `limits` has an entry for each rule. With `is_ranked`, take() gives the highest score first.
  MatchList(std::span<const RuleForm> forms, std::span<const RuleLimits> limits, bool is_ranked,
            const RewriteGrid& grid);

  // Must follow a reset of the grid.
  void reset();
  // Must follow a change of the limits.
  void forget() { seen_ = -1; }
  // Whether catch_up() will search the whole grid, and the steps that it takes besides those for
  // the matches. They are known ahead, so that a search past the limit is never begun.
  bool must_search() const { return seen_ < 0 || grid_.time() - seen_ > grid_.log_length(); }
  std::int64_t search_work() const {
    return std::ssize(tests_) * (grid_.cell_count() / 64 + grid_.class_count()) /
           cell_tests_per_step;
  }
  // Must come between a change of the grid and a take.
  void catch_up(Random& random);

  // Removes one match and gives it. False if there is none.
  bool take(Random& random, RuleMatch& match);
  // Lists a match that was taken, and not used.
  void put_back(RuleMatch match, Random& random);

  // The cell that a paint which copies takes its tile from, or -1.
  int source_of(const RuleForm::Paint& paint, int corner) const;
  // The steps taken since this was last asked.
  std::int64_t take_work() {
    return std::exchange(looks_, looks_ % cell_tests_per_step) / cell_tests_per_step;
  }

 private:
  static constexpr int cell_tests_per_step = 2;

  struct Test {
    ClassSet accepted;
    int offset;
  };
  // A cell of a form that a newly painted class could satisfy. `probe`, the form's other test that
  // is likeliest to fail, is tried before the rest.
  struct Trigger {
    Test probe;  // from that cell
    int offset;
    int form;
  };
  struct Ranked {
    std::int64_t score;
    std::uint64_t tie;
    RuleMatch match;
  };

  static bool is_lower(const Ranked& a, const Ranked& b);
  void lay_out();
  void search_all(Random& random);
  const Word* cells_of(ClassSet classes);
  bool passes_tests(RuleMatch match) const;
  bool would_change(RuleMatch match) const;
  bool opens_seal(RuleMatch match, const SealedCells& sealed) const;
  bool is_allowed(RuleMatch match) const;
  std::size_t flag_of(RuleMatch match) const {
    return std::size_t(match.corner) * forms_.size() + match.form;
  }
  void add_ranked(RuleMatch match, Random& random);
  void add(RuleMatch match, Random& random);

  std::span<const RuleForm> forms_;
  std::span<const RuleLimits> limits_;
  bool is_ranked_;
  const RewriteGrid& grid_;

  int stride_ = -1;  // the grid's stride when the offsets were worked out
  std::vector<Test> tests_;
  std::vector<int> first_tests_;  // for each form, and one more
  std::vector<Trigger> triggers_;
  std::array<int, 65> first_triggers_{};  // for each class, and one more

  std::int64_t seen_ = -1;  // the grid's time() when the list was last up to date
  PodVector<RuleMatch> matches_;
  std::vector<Ranked> ranked_;  // a heap, in place of matches_
  std::vector<Word> listed_;    // a bit for each corner and form
  std::vector<ClassSet> searched_;
  std::vector<Word> planes_;  // for each of those, a bit for each cell
  std::vector<Word> found_;
  std::int64_t looks_ = 0;
};

}  // namespace mapgen
