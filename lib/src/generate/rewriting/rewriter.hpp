// Runs one structure's `rewrite` block.
//
// Rules may change a cell thousands of times, as a digger's head moves to and fro, and a stroke for
// each would swamp the drawing. So the steps work on a RewriteGrid, and only what differs at the
// end is painted. Each `one` and `all` has a MatchList; `first` and `repeat` only say whose turn it
// is.
#pragma once

#include <memory>
#include <vector>

#include "generate/maker.hpp"
#include "generate/rewriting/match_list.hpp"
#include "generate/tools.hpp"
#include "language/rewrite_plan.hpp"

namespace mapgen {

class Rewriter {
 public:
  Rewriter(const RewritePlan& plan, Workspace& workspace, Maker& maker, Tools& tools);

  // False if something inside a tile that it paints finds no place.
  bool run(const Copy& owner);

 private:
  struct Progress {
    const RewriteStep* step = nullptr;
    std::unique_ptr<MatchList> matches;
    std::int64_t turns = 0;  // since it began
    std::int64_t allowed = 0;
  };

  // The cells that one rule has left with one tile.
  struct Patch {
    RewriteGrid::Mark first;
    BitGrid cells;
  };

  void mark_sealed(const Shape& shape);
  void add_progress(const RewriteStep& step);
  bool run_to_end(const RewriteStep& step);
  void begin(const RewriteStep& step);
  void measure_limits(const RewriteStep& step);
  void measure_cells(const Expression& expression);
  bool take_turn(const RewriteStep& step);
  bool change_one(const RewriteStep& step, MatchList& matches);
  bool change_all(const RewriteStep& step, MatchList& matches);
  bool claim_cells(const RuleForm& form, int corner);
  // False, with nothing changed, if a thing would hide a rule of play.
  bool apply(const RewriteStep& step, RuleMatch match, const MatchList& matches);
  bool choose_and_paint(const RewriteStep& step, RuleMatch match, const MatchList& matches);
  bool hides_rule(const RewriteStep& step, RuleMatch match) const;
  PastLimit::Culprit blame_longest_step() const;

  bool paint_net_change();
  bool paint(const RewriteGrid::Mark& mark, const Shape& shape);

  const RewritePlan& plan_;
  Workspace& workspace_;
  Maker& maker_;
  Tools& tools_;
  RewriteGrid grid_;
  SealedCells sealed_;
  std::vector<RuleLimits> limits_;  // for each rule
  std::vector<Progress> progress_;  // for each step

  const Copy* owner_ = nullptr;
  Random random_{0};
  std::uint64_t paint_stream_ = 0;
  std::vector<CellValues::Number> values_;
  std::vector<RuleMatch> taken_;
  // For each cell, what the matches of this turn of `all` need of it: see claim_cells().
  std::vector<std::uint8_t> claims_;
  std::vector<int> claimed_;
  std::vector<TileIndex> new_tiles_;
  std::vector<Patch> patches_;
};

}  // namespace mapgen
