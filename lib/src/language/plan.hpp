#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "drawing/catalog.hpp"
#include "grid/shape.hpp"
#include "language/containment.hpp"
#include "layouts/layout.hpp"
#include "measures/expression.hpp"

namespace mapgen {

struct Check {
  Expression expression;
  Origin origin;
};

enum class Flag : std::uint8_t {
  create,
  find,
  relative,
  world,
  fill,
  border,
  extend,
  circle,
  replace,
  unique,
  optional,
  overlap,
  rotate,
  mirror,
  nearest,
};

struct Flags {
  std::uint16_t bits = 0;

  constexpr bool has(Flag flag) const { return ((bits >> static_cast<int>(flag)) & 1) != 0; }
  constexpr void set(Flag flag, bool value = true) {
    const int bit = 1 << static_cast<int>(flag);
    bits = static_cast<std::uint16_t>(value ? bits | bit : bits & ~bit);
  }
  constexpr Orientations orientations() const { return {has(Flag::rotate), has(Flag::mirror)}; }
};

// Where a structure goes. The values are the Plan's, and null where none is given.
struct Placement {
  const Value* x = nullptr;
  const Value* y = nullptr;
  const Value* size_x = nullptr;
  const Value* size_y = nullptr;
  Flags flags;
};

// A structure as one statement uses it, with the statement's values over its own.
struct Subject {
  int type = 0;
  int via = 0;          // indexes Catalog::vias
  Placement placement;  // with both sizes, unless there are options
  const Value* weight = nullptr;
  std::vector<Subject> options;  // of a one_of

  // Calls visit(const Subject&) for each structure that a copy can turn out to be.
  template <typename Visit>
  void for_each_choice(Visit&& visit) const {
    if (options.empty()) visit(*this);
    for (const Subject& option : options) option.for_each_choice(visit);
  }
  template <typename Test>
  bool any_choice(Test test) const {
    bool found = false;
    for_each_choice([&](const Subject& choice) { found = found || test(choice); });
    return found;
  }
};

// `on` and `near`, as indexes of Catalog::tile_sets, or -1.
struct CellFilter {
  int on = -1;
  int near = -1;
  int not_near = -1;
};

enum class RouteStyle : std::uint8_t { elbow, shortest, winding };

struct RoutePlan {
  Subject path;
  std::optional<RouteStyle> style;
  Flags from_flags;
  Flags to_flags;
  // Sets of tiles: those that it paints; those and its own; those and all that is walkable.
  int paintable = 0;
  int ground = 0;
  int passable = 0;
};

enum class Action : std::uint8_t {
  create,
  find,
  route_between,
  connect,
  connect_regions,
  cull_small,
  cull_all,
  cull_dead_ends,
};

struct Relation {
  int number = 0;  // among all of the plan's
  int origin = 0;  // indexes Catalog::origins
  std::uint64_t label = 0;
  Action action = Action::create;
  Subject subject;

  std::unique_ptr<Expression> when;
  bool counts_all = false;
  Value count;
  Value chance;
  Value gap;
  Value loops;
  Value cull_below;
  Sides sides = all_sides;
  CellFilter filter;

  std::unique_ptr<Reference> found;  // what FIND picks from
  std::unique_ptr<Reference> in;
  std::unique_ptr<Reference> from;
  std::unique_ptr<Reference> to;
  std::unique_ptr<Reference> farthest;
  std::vector<Reference> connected;
  std::unique_ptr<Subject> door;
  std::unique_ptr<RoutePlan> route;
  std::vector<Relation> relations;

  bool has(Flag flag) const { return subject.placement.flags.has(flag); }
  bool culls() const { return action >= Action::cull_small; }
};

struct Stamp {
  // The cells of one character: all one structure, or one each.
  struct Piece {
    Subject subject;
    bool is_whole = false;
    std::vector<Point> cells;
  };

  int origin = 0;
  Size size;
  std::vector<Piece> pieces;
  std::vector<Point> doors;                        // those on its outline
  std::array<BitGrid, Orientation::count> shapes;  // in each orientation; empty if it fills its box

  Size size_in(Orientation orientation) const { return orientation.turned(size); }
  Shape shape_at(Point corner, Orientation orientation) const {
    const BitGrid& mask = shapes[orientation.index()];
    return {Box::of(size_in(orientation)).moved(corner), mask.width() > 0 ? &mask : nullptr};
  }
  Point turned(Point cell, Orientation orientation) const { return orientation.turned(cell, size); }
};

struct LayoutPlan {
  struct Role {
    Subject subject;
    int origin = 0;
  };

  const LayoutInfo* info = nullptr;
  int origin = 0;
  std::vector<Value> settings;
  std::vector<std::optional<Role>> roles;
};

constexpr int standard_attempts = 100;

// What a structure does, in this order, once it has a shape.
struct Blueprint {
  int origin = 0;
  Kind kind = Kind::none;  // of its tile, if it is one
  bool is_tile = false;
  bool has_contents = false;
  std::unique_ptr<Stamp> stamp;
  std::unique_ptr<LayoutPlan> layout;
  std::vector<Relation> relations;
  std::vector<Check> ensures;
  Value attempts;  // empty unless a failure inside it starts its next attempt
};

// A number that is settled once for each map, in order: drawn, or else computed.
struct Variable {
  Value drawn;
  std::uint64_t label = 0;
  Expression formula;
  std::int64_t least = 0;
  std::int64_t most = 0;
  int origin = 0;
  bool is_used = true;  // by a structure that the root can hold
};

// A checked definition with every name resolved. Immutable, so threads share one.
struct Plan {
  std::string name;
  // Of the sources' words (not their comments or spacing), the params, the size and the root.
  std::uint64_t fingerprint = 0;
  // Every param as it stands after --set. One that is drawn for each map is its text, as "6-9".
  Data params;
  Size largest_size;
  bool allow_disconnected = false;
  std::vector<Check> expectations;

  Catalog catalog;
  Subject root;
  std::vector<Blueprint> blueprints;  // for each of Catalog::types
  std::vector<Variable> variables;
  int relation_count = 0;
  std::deque<Value> values;  // that placements point to

  // For checking --expect and its like.
  std::map<std::string, int, std::less<>> type_named;
  std::map<std::string, Term, std::less<>> number_named;  // the params that are numbers
  Containment containment;
};

}  // namespace mapgen
