#include "quest/proof.hpp"

#include "quest/prover.hpp"
#include "quest/side/side_proof.hpp"
#include "walk/trails.hpp"

namespace mapgen {

Solution Solution::of(const Trail& trail) {
  Solution solution{trail.arrived ? 1 : 0, {0, trail.cells.front()}};
  solution.steps.reserve(trail.step_count());
  for (const Point cell : std::span(trail.cells).subspan(1)) solution.steps.push_back({{0, cell}});
  return solution;
}

std::vector<Position> Solution::path() const {
  std::vector positions{start};
  for (const WalkStep& step : steps) positions.push_back(step.to);
  return positions;
}

std::unique_ptr<Proof> make_proof(const MapView& view) {
  if (view.gravity() != nullptr) return std::make_unique<side::SideProof>();
  return std::make_unique<Prover>();
}

}  // namespace mapgen
