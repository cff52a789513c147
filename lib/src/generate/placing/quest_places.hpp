// Where `guards` and `before` allow a subject, on the map as it stands.
//
// Both ask the graph of the quest that the proofs search, so that they keep the same rules: a ledge
// is one way, and a portal is a way. Its start must have been placed. In a stack, the graph runs
// through the levels above too, so the walker arrives by their stairs and with their keys.
#pragma once

#include <span>
#include <vector>

#include "generate/scaffolding/side_places.hpp"
#include "generate/workspace.hpp"
#include "measures/drawing_view.hpp"
#include "quest/minimum_cut.hpp"
#include "quest/prover.hpp"

namespace mapgen {

// For one relation.
class QuestPlaces {
 public:
  explicit QuestPlaces(Workspace& workspace)
      : workspace_(workspace),
        view_(workspace.drawing, workspace.layers),
        side_places_(workspace) {}

  // These give Reason::none, or why there is no place.
  // Makes places() the plain ground that comes before the matches.
  Miss::Reason find_before(const Reference& locks, InstanceId parent);
  // Makes cut() the fewest of `offered` that guard the matches. It takes cells out of `offered`.
  Miss::Reason find_cut(const Reference& guarded, InstanceId parent, BitGrid& offered,
                        Random& random);

  const BitGrid& places() const { return places_; }
  std::span<const Point> cut() const { return cut_.cells(); }

 private:
  // Makes `matched_` their cells, and `footings_` where one arrives at them. False if none shows.
  bool find_matches(const Reference& reference, InstanceId parent);
  // False if the walker has nowhere to begin.
  bool build_graph(const BitGrid* blocked, const GraphOptions& options);
  void withhold_tiles_in_play(BitGrid& offered);

  Workspace& workspace_;
  DrawingView view_;
  side::SidePlaces side_places_;
  std::vector<MapView*> stack_;
  TrackedMatches tracked_;
  std::vector<Point> match_;
  std::vector<Point> stands_;
  BitGrid matched_;
  BitGrid footings_;
  BitGrid painted_;  // those of `matched_` that are a tile's
  BitGrid places_;
  Prover prover_;
  MinimumCut cut_;
};

}  // namespace mapgen
