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
  };

  explicit RoutePainter(Workspace& workspace) : workspace_(workspace) {}

  // Paints all but the openings that are to be doors, and leaves only those in the way.
  void paint(const Job& job, RouteLine& line, Random& random);

 private:
  void sort_out_openings(RouteLine& line);
  void paint_line(Box line, const BitGrid& paintable);
  void paint_in_stretches(Box line, const BitGrid& paintable);
  void widen(const Job& job, const Subject& path, const RouteLine& line, Random& random);
  void paint_brush(const Job& job, Point centre, Size size);
  void stroke(Box box);

  Workspace& workspace_;
  InstanceId instance_ = root_instance;
  OriginId origin_{};
  bool replaces_ = false;
  std::vector<Point> breaches_;
  Picks widths_;
  Picks heights_;
  BitGrid brush_;
  Regions regions_;
};

}  // namespace mapgen
