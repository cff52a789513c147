// A Drawing is a map as it was made: a flat list of structures, and one of paint strokes, each with
// the line that caused it.
//
// It holds no cells. An audit makes millions of maps and asks little of each, so cells are worked
// out only on demand: as bit grids for the generator and the measures (layers.hpp), or in full for
// output (replay.hpp). The lists grow only at their ends, so an attempt is undone by cutting them
// back to an Extent, and blame is a replay that remembers which stroke came last.
#pragma once

#include <memory>
#include <vector>

#include "base/pod_vector.hpp"
#include "drawing/catalog.hpp"
#include "grid/shape.hpp"

namespace mapgen {

// One copy of a structure.
struct Instance {
  Instance(const Shape& cells, std::uint64_t own_stream) : shape(cells), stream(own_stream) {}

  Shape shape;
  const BitGrid* round_walls = nullptr;  // the ellipse, once its walls were drawn as one
  std::uint64_t stream = 0;              // names its random numbers
  TypeId type = void_type;
  int via = 0;  // indexes Catalog::vias
  InstanceId parent = no_instance;
  InstanceId last_child = no_instance;
  InstanceId previous_sibling = no_instance;
  int first_stroke = 0;  // its own strokes follow each other
  int stroke_count = 0;
  int routes_leaving = 0;
  int routes_arriving = 0;
  int last_naming = -1;  // indexes Drawing::namings
  OriginId origin{};     // unless it is a tile, whose strokes have theirs
  Orientation orientation;
  bool rounds_parent : 1 = false;  // it set its parent's round_walls
  bool is_floored : 1 = false;     // a floor was laid over all of it by `paint_whole`
  bool is_route : 1 = false;       // the cells of a route: not listed among the structures
  bool is_hidden : 1 = false;      // a route that only lengthens its subject: never a match
  bool is_image : 1 = false;       // `symmetry` made it, from the last original before it

  // What doors and routes take for its outline.
  Shape walled_shape() const {
    return round_walls != nullptr ? Shape{shape.box, round_walls} : shape;
  }
};

// A name that `as` gave to an instance.
struct Naming {
  InstanceId instance = root_instance;
  TypeId name = void_type;
  int previous = -1;  // of the same instance
};

struct Stroke {
  explicit Stroke(const Shape& cells) : shape(cells) {}

  Shape shape;
  InstanceId instance = root_instance;
  OriginId origin{};  // indexes Catalog::origins
  TileIndex tile = 0;
  bool replaces = false;
  bool is_route : 1 = false;
};

struct Route {
  TypeId type = void_type;
  InstanceId from = no_instance;  // instances; -1 for a tunnel
  InstanceId to = no_instance;
  int first_point = 0;  // its ends and turns, in Drawing::route_points
  int point_count = 0;
};

// A room or a corridor of a `layout graph`, as `graph_kept` needs to know it.
struct GraphEnclosure {
  InstanceId holder = root_instance;  // the room itself, or the structure that holds the corridor
  int first_box = 0;                  // in Drawing::enclosure_boxes: its doors, and then its legs
  int door_count = 0;
  int leg_count = 0;  // a room has none
};

class Drawing {
 public:
  // How much had been drawn at some time.
  struct Extent {
    int instances = 0;
    int strokes = 0;
    int routes = 0;
    int masks = 0;
    int namings = 0;
    int enclosures = 0;
  };

  explicit Drawing(const Catalog& names) : catalog(names) {}

  const Catalog& catalog;
  std::uint64_t seed = 0;
  std::vector<std::int64_t> variables;
  std::int64_t attempts = 0;
  // Its place in a stack, from 1, and the stack's height. Both are 0 outside a stack.
  int level = 0;
  int levels = 0;
  Size size;

  PodVector<Instance> instances;
  PodVector<Stroke> strokes;
  PodVector<Route> routes;
  PodVector<Point> route_points;
  PodVector<Naming> namings;
  PodVector<GraphEnclosure> enclosures;
  PodVector<Box> enclosure_boxes;
  // Rises whenever an instance gains or loses a name some time after it was made.
  std::int64_t renamings = 0;

  InstanceId add_instance(TypeId type, int via, InstanceId parent, const Shape& shape,
                          std::uint64_t stream) {
    const auto index = InstanceId(instances.size());
    Instance& instance = instances.emplace_back(shape, stream);
    instance.type = type;
    instance.via = via;
    instance.parent = parent;
    instance.first_stroke = static_cast<int>(strokes.size());
    if (parent >= 0) instance.previous_sibling = std::exchange(instances[parent].last_child, index);
    return index;
  }

  // An instance of a tile paints before any later one is added.
  const Stroke& paint(InstanceId instance, const Shape& shape, OriginId origin, bool replaces) {
    Instance& painter = instances[instance];
    ++painter.stroke_count;
    Stroke& stroke = strokes.emplace_back(shape);
    stroke.instance = instance;
    stroke.origin = origin;
    stroke.tile = static_cast<TileIndex>(catalog.types[painter.type].tile);
    stroke.replaces = replaces;
    stroke.is_route = painter.is_route;
    return stroke;
  }

  void add_route(TypeId type, InstanceId from, InstanceId to, std::span<const Point> points);

  void begin_enclosure(InstanceId holder) {
    enclosures.push_back({holder, static_cast<int>(enclosure_boxes.size())});
  }
  void add_enclosure_door(Box door) {
    enclosure_boxes.push_back(door);
    ++enclosures.back().door_count;
  }
  void add_enclosure_leg(Box leg) {
    enclosure_boxes.push_back(leg);
    ++enclosures.back().leg_count;
  }

  void give_name(InstanceId instance, TypeId name);
  // Whether the instance is a match of that name.
  bool answers_to(const Instance& instance, TypeId name) const {
    return instance.type == name ||
           ((instance.via != 0 || instance.last_naming >= 0) && has_other_name(instance, name));
  }
  // A grid for a Shape to point to, which holds anything. It lasts until it is taken back.
  BitGrid& add_mask();

  bool is_tile(const Instance& instance) const { return catalog.types[instance.type].tile >= 0; }
  std::span<const Stroke> strokes_of(const Instance& instance) const {
    return {strokes.begin() + instance.first_stroke,
            static_cast<std::size_t>(instance.stroke_count)};
  }

  Extent extent() const {
    return {static_cast<int>(instances.size()), static_cast<int>(strokes.size()),
            static_cast<int>(routes.size()),    masks_in_use_,
            static_cast<int>(namings.size()),   static_cast<int>(enclosures.size())};
  }
  // Undoes all that was drawn since. Memory is kept for the next map.
  void take_back(Extent kept);

 private:
  bool has_other_name(const Instance& instance, TypeId name) const;
  void count_route(const Route& route, int change);

  std::vector<std::unique_ptr<BitGrid>> masks_;
  int masks_in_use_ = 0;
};

// Calls visit(Point) for each cell of a line that runs straight from each point to the next.
template <typename Visit>
void for_each_step(std::span<const Point> points, Visit visit) {
  Point cell = points.front();
  visit(cell);
  for (const Point next : points) {
    const Point step = step_towards(cell, next);
    while (cell != next) visit(cell = cell + step);
  }
}

}  // namespace mapgen
