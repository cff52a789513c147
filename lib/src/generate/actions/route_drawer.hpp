// A RouteDrawer finds, paints and records one relation's routes, with their doors.
//
// It chooses the search that the relation's keys call for, and keeps what its routes share: the
// added costs, and the network that later routes join.
#pragma once

#include "generate/actions/action.hpp"
#include "generate/placing/drawn_doors.hpp"

#include <vector>

namespace mapgen {

struct RouteWishes {
  const Marks* avoided = nullptr;  // the way keeps off these
  bool is_loop = false;            // the ends are joined already
  bool has_alternatives = false;   // other pairs may do as well
};

class RouteDrawer {
 public:
  explicit RouteDrawer(const ActionContext& context)
      : context_(context),
        door_has_rule_(has_rule(context.relation.door.get(), context.workspace.plan)) {}

  void start(InstanceId parent);

  // False if there is no way.
  bool join(const RelationRun& run, InstanceId from, InstanceId to, Random& random,
            RouteWishes wishes = {});
  // Leaves the route in `Tools::line`, and draws nothing.
  bool find(const RelationRun& run, const RouteEnd& from, const RouteEnd& to, Random& random,
            RouteWishes wishes = {});
  // Draws the line that the tools hold. The brush keeps to `inner`.
  bool draw_line(const RelationRun& run, Box inner, InstanceId from, InstanceId to, Random& random);
  // Where the brush of a route between ends in this box may spread.
  Box inner_for(const RelationRun& run, Box ends) const {
    return bounds_for(run, ends).clipped(context_.workspace.map_box().grown(-1));
  }

  // For Connector::Joiner. label_regions() takes a box that holds all ends, and comes before
  // list_places().
  void discard_draws(InstanceId from, InstanceId to, Random& random) const;
  void label_regions(const RelationRun& run, Box ends);
  void list_places(InstanceId end, std::vector<int>& places);

 private:
  const RoutePlan& route() const { return *context_.relation.route; }
  Box bounds_for(const RelationRun& run, Box ends) const;
  RouteEnd end_at(InstanceId instance) const;
  bool lies_in_overlapping_slots(InstanceId instance) const;
  bool find_line(const Terrain& terrain, const RouteEnd& from, const RouteEnd& to, Random& random,
                 RouteWishes wishes);
  bool find_way(const Terrain& terrain, const RouteEnd& from, const RouteEnd& to, Random& random,
                bool is_loop);
  bool keeps_network() const;
  bool find_over(const BitGrid& passable, const RelationRun& run, const RouteEnd& from,
                 const RouteEnd& to, Random& random, RouteWishes wishes);
  bool choose_drawn_doors(const RelationRun& run, const RouteEnd& from, const RouteEnd& to,
                          Random& random, RouteWishes wishes);
  bool replace_drawn_doors(const RelationRun& run);

  // A stamp's doorway that the route passes, and what is to replace it.
  struct DrawnDoor {
    InstanceId owner;
    Box doorway;
    const Subject* door;
    std::uint64_t stream;
  };

  ActionContext context_;
  bool door_has_rule_;
  std::vector<DrawnDoor> drawn_doors_;
  BitGrid passable_;  // without the drawn doors that will not do
  Box inner_;         // of the last route that was found
  bool follows_failure_ = false;
  bool has_found_way_ = false;  // HeadingAStar found the last route
  int door_width_ = 1;
  std::uint64_t land_stream_ = 0;
  AddedCosts costs_;
  RouteNetwork network_;
};

}  // namespace mapgen
