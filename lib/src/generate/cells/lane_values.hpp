// The fast path of cell expressions: it works out 64 cells at a time, in 16-bit lanes.
//
// It serves where interval arithmetic proves that every value on the way fits a lane, and nothing
// is divided by zero. Then an expression is undefined just where one of its terms is. Nearly all
// that designers write is like that; CellValues does the rest in 64 bits.
#pragma once

#include <span>
#include <vector>

#include "generate/cells/cell_source.hpp"
#include "grid/lanes.hpp"
#include "measures/expression.hpp"

namespace mapgen {

class LaneValues {
 public:
  // False if the code does not fit lanes. There is a source for each instruction, and all must last
  // while this is used.
  bool prepare(std::span<const Instruction> code, std::span<const CellSource> sources,
               Variables variables);

  // Of `count` cells from `first` rightwards. Those that are not `wanted` may get any value.
  const Lanes& evaluate(Point first, int count, Word wanted);
  // Which of those have no value.
  Word undefined() const { return undefined_; }

 private:
  struct Interval {
    int lowest = 0;
    int highest = 0;
  };

  static bool combine(Operation operation, Interval& left, Interval right);
  void run(Point first, int count, Word wanted);
  void load(const CellSource& source, Point first, int count, Word wanted, Lanes& lanes);

  std::span<const Instruction> code_;
  std::span<const CellSource> sources_;
  Variables variables_;
  std::vector<Interval> intervals_;
  std::vector<Lanes> stack_;
  Word undefined_ = 0;
};

}  // namespace mapgen
