// The map under gravity as it stands, for the keys and cell terms that ask where a walker can be.
// In a stack it takes in the levels above, so the walker arrives by their stairs and with their
// keys.
#pragma once

#include <cstdint>
#include <vector>

#include "generate/workspace.hpp"
#include "measures/drawing_view.hpp"
#include "walk/side/state_graph.hpp"
#include "walk/side/world_reader.hpp"

namespace mapgen::side {

// Each result covers the map, and lasts until the next. These throw PastLimit if undecided.
class SidePlaces {
 public:
  explicit SidePlaces(Workspace& workspace)
      : workspace_(workspace), view_(workspace.drawing, workspace.layers) {}

  // With the quest's start and its goal so far.
  WorldReader& read_quest(const WorldReader::Options& options = {});

  // Where the walker fits and has a floor, with locks shut.
  const BitGrid& standing();
  // Of those, where sure moves from every start can stand and still win. Until there is a goal,
  // where they can stand.
  const BitGrid& reached();
  // The rests that sure moves reach without these cells. Null if there is no start.
  const BitGrid* before(const BitGrid& blocked);

 private:
  void read(const WorldReader::Options& options, bool with_levels_above);
  void explore();

  Workspace& workspace_;
  DrawingView view_;
  std::vector<MapView*> stack_;
  WorldReader reader_;
  StateGraph graph_;
  std::vector<std::uint8_t> is_winning_;
  std::vector<std::uint8_t> is_found_;
  std::vector<int> found_;
  BitGrid places_;
  BitGrid from_start_;
};

}  // namespace mapgen::side
