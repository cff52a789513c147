#pragma once

#include "generate/actions/action.hpp"

namespace mapgen {

// Finds, paints and records one relation's routes, with their doors.
class RouteDrawer {
 public:
  explicit RouteDrawer(const ActionContext& context) : context_(context) {}

  // False if there is no way. The way keeps off `avoided`, if that is given.
  bool join(const RelationRun& run, InstanceId from, InstanceId to, Random& random,
            const Marks* avoided = nullptr);
  bool join(const RelationRun& run, const RouteEnd& from, const RouteEnd& to, Random& random,
            const Marks* avoided = nullptr);
  // Draws the line that the tools hold. The brush keeps to `inner`.
  bool draw_line(const RelationRun& run, Box inner, InstanceId from, InstanceId to, Random& random);

 private:
  ActionContext context_;
};

}  // namespace mapgen
