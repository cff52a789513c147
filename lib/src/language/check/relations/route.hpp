#pragma once

#include "language/check/checker.hpp"

namespace mapgen {

// Reads what shapes the way of a route: `route`, `downhill`, `over` and `cost`. Then works out the
// route's sets of tiles from `on`, which is empty if the relation has none. Needs route.path.
void read_route_keys(RoutePlan& route, TileSet on, const Relation& relation,
                     const Properties& properties, const StatementSite& site, Location location,
                     Checker& checker);

// Needs the relation's action and door.
void read_door_width(Relation& relation, const Properties& properties, Checker& checker);

}  // namespace mapgen
