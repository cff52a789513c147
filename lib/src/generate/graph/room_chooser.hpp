#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "generate/graph/expanded_graph.hpp"
#include "language/axis.hpp"
#include "layouts/graph/room_placer.hpp"

namespace mapgen {

// Picks what each room of a drawn graph is, and draws its size, for the placer.
class RoomChooser final : public RoomSource {
 public:
  RoomChooser(Workspace& workspace, ExpandedGraph& drawn) : workspace_(workspace), drawn_(drawn) {}

  // Gives every room an option with enough doors. Sizes are drawn for a frame of this size.
  std::optional<GraphFault> start(Size frame);

  std::span<const RoomForm> draw_forms(int room, Wish wish, Random& random) override;
  void spend(std::int64_t work) override { workspace_.spend(work); }

 private:
  bool pick(int room, Random& random);
  bool has_enough_doors(const Subject& choice, int room);
  void suit_to_gravity(RoomForm& form) const;
  std::span<const RoomForm> forms_of_stamp(const Subject& choice);
  int pick_side_length(const Value& size, int frame, int map, Wish wish, Random& random);

  Workspace& workspace_;
  ExpandedGraph& drawn_;
  Size frame_;
  std::vector<RoomForm> own_forms_;  // for each room that is no stamp
  // By type and by its flags ROTATE and MIRROR. They last from seed to seed.
  std::map<std::pair<TypeId, int>, std::vector<RoomForm>> stamp_forms_;
  std::vector<int> order_;
  FittingValues sizes_;
  BitGrid ellipse_;
};

}  // namespace mapgen
