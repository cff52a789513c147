#include "generate/routing/route_painter.hpp"

#include <algorithm>

namespace mapgen {

inline void RoutePainter::stroke(Box box) {
  workspace_.spend(8);  // for its memory
  workspace_.paint(instance_, {box}, origin_, replaces_);
}

// Paints the cells of a row or a column that may be painted.
inline void RoutePainter::paint_line(Box line, const BitGrid& paintable) {
  if (paintable.all(line)) {
    stroke(line);
  } else {
    paint_in_stretches(line, paintable);
  }
}

[[gnu::noinline]] void RoutePainter::paint_in_stretches(Box line, const BitGrid& paintable) {
  const Point step = line.width > 1 ? steps[east] : steps[south];
  for (Point cell = line.corner(); line.contains(cell); cell = cell + step) {
    if (!paintable.test(cell)) continue;
    const Point first = cell;
    while (line.contains(cell + step) && paintable.test(cell + step)) cell = cell + step;
    stroke(Box::between(first, cell));
  }
}

void RoutePainter::paint_brush(const Job& job, Point centre, Size size) {
  const RoutePlan& route = *job.relation.route;
  const Box box = Box::of(size)
                      .moved(centre - Point{(size.width - 1) / 2, (size.height - 1) / 2})
                      .clipped(job.inner.joined(Box::at(centre)));
  const BitGrid& ground = workspace_.unsealed(route.ground);
  if (box.area() == 1 || !ground.test(centre)) return;
  workspace_.spend(Shape{box}.words());
  const BitGrid& paintable = workspace_.unsealed(route.paintable);
  if (ground.all(box)) {
    for (int y = box.y; y < box.bottom(); ++y) paint_line({box.x, y, box.width, 1}, paintable);
    return;
  }
  brush_.crop(ground, box);
  regions_.label(brush_);
  const std::span<const Run> runs = regions_.runs();
  const int own = std::find_if(runs.begin(), runs.end(), [&](const Run& run) {
                    return run.box().contains(centre - box.corner());
                  })->region;
  for (const Run& run : runs) {
    if (run.region == own) paint_line(run.box().moved(box.corner()), paintable);
  }
}

// Doors never touch, so of two openings side by side, the second is only a gap.
void RoutePainter::merge_touching_openings(RouteLine& route_line) {
  int doors = 0;
  for (const RouteLine::Opening opening : route_line.openings) {
    const Box around = Box::at(opening.cell).grown(1);
    if (std::any_of(route_line.openings.begin(), route_line.openings.begin() + doors,
                    [&](const RouteLine::Opening& door) { return around.contains(door.cell); })) {
      breaches_.push_back({opening.cell, opening.out});
    } else {
      route_line.openings[doors++] = opening;
    }
  }
  route_line.openings.truncate(doors);
}

inline void RoutePainter::start_instance(const Job& job, const Subject& tile, Random& random) {
  instance_ = workspace_.add_instance(tile, job.parent, {}, random.next());
  workspace_.drawing.instances[instance_].is_route = true;
  origin_ = job.relation.origin;
  replaces_ = job.replaces || tile.placement.flags.has(Flag::replace);
}

inline void RoutePainter::fit_instance(Point first) {
  Instance& instance = workspace_.drawing.instances[instance_];
  Point least = first;
  Point past = first + Point{1, 1};
  for (const Stroke& part : workspace_.drawing.strokes_of(instance)) {
    const Box& box = part.shape.box;
    least = {std::min(least.x, box.x), std::min(least.y, box.y)};
    past = {std::max(past.x, box.right()), std::max(past.y, box.bottom())};
  }
  instance.shape.box = {least.x, least.y, past.x - least.x, past.y - least.y};
}

// A wide door needs floor in front of all of it, however narrow the route is.
void RoutePainter::paint_thresholds(const Job& job, const RouteLine& route_line) {
  for (const RouteLine::Opening& opening : route_line.openings) {
    paint_line(doorway({opening.cell + steps[opening.out], opening.out}, job.door_width),
               workspace_.unsealed(job.relation.route->paintable));
  }
}

// A bridge is as wide as the route's brush at its narrowest.
void RoutePainter::paint_bridge(const Job& job, RouteLine::Bridge bridge, Random& random) {
  const BridgePlan& bridge_plan = job.relation.route->bridge_plans[bridge.bridge_plan];
  start_instance(job, workspace_.pick(bridge_plan.bridge, random), random);
  const int lanes = bridge.is_across ? least_brush_.height : least_brush_.width;
  for (int lane = -(lanes - 1) / 2; lane <= lanes / 2; ++lane) {
    const Box line = bridge.box.moved(steps[bridge.is_across ? south : east] * lane);
    if (lane == 0 || job.inner.contains(line))
      paint_line(line, workspace_.unsealed(bridge_plan.crossed));
  }
  fit_instance(bridge.box.corner());
}

void RoutePainter::paint(const Job& job, RouteLine& route_line, Random& random) {
  const RoutePlan& route = *job.relation.route;
  const Subject& path = workspace_.pick(route.path, random);
  Drawing& drawing = workspace_.drawing;
  const BitGrid& paintable = workspace_.unsealed(route.paintable);
  start_instance(job, path, random);
  drawing.instances[instance_].is_hidden =
      job.subject >= 0 && drawing.instances[job.subject].type == path.type;

  breaches_.clear();
  if (route_line.openings.size() > 2 ||
      (route_line.openings.size() == 2 &&
       Box::at(route_line.openings[0].cell).grown(1).contains(route_line.openings[1].cell))) {
    merge_touching_openings(route_line);
  }
  const std::span<const Point> points = route_line.points;
  const auto is_painted = [&](Point end) { return paintable.test(end) && !route_line.opens(end); };
  const int skipped_first = is_painted(points.front()) ? 0 : 1;
  const int skipped_last = is_painted(points.back()) ? 0 : 1;
  if (points.size() == 1 && skipped_first == 0) stroke(Box::at(points.front()));
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point from = points[index - 1];
    const Point to = points[index];
    // A turn is painted with the line that leads to it.
    const int head = index == 1 ? skipped_first : 1;
    const int tail = index + 1 == points.size() ? skipped_last : 0;
    const Box whole = Box::between(from, to);
    const int length = whole.width + whole.height - 1 - head - tail;
    if (length <= 0) continue;
    const int skipped = to.x + to.y > from.x + from.y ? head : tail;
    paint_line(from.y == to.y ? Box{whole.x + skipped, whole.y, length, 1}
                              : Box{whole.x, whole.y + skipped, 1, length},
               paintable);
  }
  for (const DoorSite breach : breaches_) stroke(doorway(breach, job.door_width));

  least_brush_ = {1, 1};
  if (&path != thin_path_) widen(job, path, route_line, random);
  if (job.door_width > 1) paint_thresholds(job, route_line);
  fit_instance(points.front());
  for (const RouteLine::Bridge bridge : route_line.bridges) paint_bridge(job, bridge, random);
}

void RoutePainter::widen(const Job& job, const Subject& path, const RouteLine& route_line,
                         Random& random) {
  if (path.placement.size_x->is(1) && path.placement.size_y->is(1)) {
    thin_path_ = &path;
    return;
  }
  const Drawing& drawing = workspace_.drawing;
  const Box frame = drawing.instances[job.parent].shape.box;
  const auto list = [&](const Value& size, int length, int map_length, FittingValues& picks) {
    list_sizes(size, nullptr, {0, length, 0, length, map_length, true}, workspace_.variables(),
               picks);
    return picks.count() > 0;
  };
  if (!list(*path.placement.size_x, frame.width, drawing.size.width, widths_) ||
      !list(*path.placement.size_y, frame.height, drawing.size.height, heights_)) {
    return;
  }
  least_brush_ = drawing.size;
  for_each_step(route_line.points, [&](Point cell) {
    const int width = widths_.draw(random);
    const int height = heights_.draw(random);
    least_brush_ = {std::min(least_brush_.width, width), std::min(least_brush_.height, height)};
    if (!route_line.opens(cell)) paint_brush(job, cell, {width, height});
  });
}

}  // namespace mapgen
