#pragma once

#include "generate/routing/route_line.hpp"
#include "grid/regions.hpp"
#include "language/axis.hpp"

namespace mapgen {

// Turns a RouteLine into strokes.
class RoutePainter {
 public:
  struct Job {
    const Relation& relation;
    InstanceId parent = root_instance;
    Box inner;  // where the brush may spread
    bool replaces = false;
    InstanceId subject = no_instance;  // that the run made, if any
    int door_width = 1;
  };

  explicit RoutePainter(Workspace& workspace) : workspace_(workspace) {}

  // Paints the route except for its doors, and leaves only those in the line's `openings`.
  void paint(const Job& job, RouteLine& line, Random& random);

 private:
  void merge_touching_openings(RouteLine& line);
  void paint_line(Box line, const BitGrid& paintable);
  void paint_in_stretches(Box line, const BitGrid& paintable);
  void widen(const Job& job, const Subject& path, const RouteLine& line, Random& random);
  void paint_brush(const Job& job, Point centre, Size size);
  void paint_thresholds(const Job& job, const RouteLine& line);
  void paint_bridge(const Job& job, RouteLine::Bridge bridge, Random& random);
  void start_instance(const Job& job, const Subject& tile, Random& random);
  void fit_instance(Point first);
  void stroke(Box box);

  Workspace& workspace_;
  InstanceId instance_ = root_instance;
  OriginId origin_{};
  bool replaces_ = false;
  std::vector<DoorSite> breaches_;
  const Subject* thin_path_ = nullptr;  // the last whose brush was found to be one cell
  Size least_brush_;                    // of those drawn for this route
  FittingValues widths_;
  FittingValues heights_;
  BitGrid brush_;
  Regions regions_;
};

}  // namespace mapgen
