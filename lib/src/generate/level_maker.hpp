#pragma once

#include "generate/builder.hpp"

namespace mapgen {

// Makes one map of a seed: the only one, or one level of its stack. It draws the params and gives
// the root its attempts, and the Builder does the rest.
class LevelMaker {
 public:
  explicit LevelMaker(const Plan& plan)
      : workspace(plan), builder(workspace), view(workspace.drawing, workspace.layers) {}

  // Where a level stands, and what it inherits.
  struct Setting {
    std::uint64_t seed = 0;
    std::uint64_t param_stream = 0;  // the same for all levels
    std::uint64_t stream = 0;
    int level = 0;  // from 1; 0 outside a stack
    std::span<MapView* const> above;
    std::int64_t work_owed = 0;
  };

  // False if it gives no map. The drawing is then the last attempt, as it stood.
  bool make(const Setting& setting);

  Workspace workspace;
  Builder builder;
  DrawingView view;

 private:
  bool draw_variables(const Setting& setting);
  bool make_map(const Setting& setting);
  bool make_profiled_map(const Setting& setting);
  Outcome attempt(Copy& root);

  BitGrid ellipse_;
};

}  // namespace mapgen
