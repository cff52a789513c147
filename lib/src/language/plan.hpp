// The Plan: a definition after checking, and all that the generator knows of it.
//
// Every name in it is an index, every default is filled in, and every mistake has been refused, so
// the generator looks nothing up and reports no errors of its own. It is immutable once load()
// returns, and threads share one.
//
//   Plan        a Blueprint for each structure, and the Catalog of names that output needs
//   Blueprint   what a structure does once it has a shape: tile, stamp, layout, relations, checks
//   Relation    one statement of a `relations` block: its Subject, the keys that several actions
//               share, and one variant with the keys of its own action
//   Subject     a structure as one statement uses it; a one_of is a tree of them
//   Value       a number as written, perhaps a range, and drawn anew for each use
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "drawing/catalog.hpp"
#include "grid/shape.hpp"
#include "language/containment.hpp"
#include "language/keys.hpp"
#include "layouts/layout.hpp"
#include "measures/expression.hpp"

namespace mapgen {

struct Check {
  Expression expression;
  Origin origin;
};

struct Flags {
  std::uint32_t bits = 0;

  constexpr bool has(Flag flag) const { return ((bits >> static_cast<int>(flag)) & 1) != 0; }
  constexpr void set(Flag flag, bool value = true) {
    const std::uint32_t bit = 1U << static_cast<int>(flag);
    bits = value ? bits | bit : bits & ~bit;
  }
  constexpr bool is_box() const { return !has(Flag::fill) && !has(Flag::border); }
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
  TypeId type = void_type;
  int via = 0;          // indexes Catalog::vias: the other names that it answers to
  Placement placement;  // both sizes are set, unless this is a one_of
  const Value* weight = nullptr;
  std::vector<Subject> options;  // of a one_of

  // Of an option.
  std::int64_t weight_in(Variables variables) const {
    return weight->spans.front().low.in(variables);
  }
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

// `on`, `near` and `against`, as indexes of Catalog::tile_sets, or -1.
struct CellFilter {
  int on = -1;
  int near = -1;
  int not_near = -1;
  int against = -1;
};

enum class RouteStyle : std::uint8_t { elbow, shortest, winding, tidy, natural, direct };

// One pair of `over`: the tiles that may be crossed, and the bridge that is painted on them.
struct BridgePlan {
  int crossed = 0;  // indexes Catalog::tile_sets
  Subject bridge;
};

struct RoutePlan {
  Subject path;
  std::unique_ptr<Reference> to;  // null under `connect`
  std::optional<RouteStyle> style;
  Flags from_flags;
  Flags to_flags;
  // These index Catalog::tile_sets.
  int paintable = 0;
  int ground = 0;     // `paintable`, and the path's own tile
  int passable = 0;   // `ground`, and all that is walkable
  int diggable = 0;   // `paintable`, and what `over` may cross
  int crossable = 0;  // `passable`, and what `over` may cross
  int bridge_tiles = 0;
  std::vector<BridgePlan> bridge_plans;
  int downhill = -1;  // indexes Plan::fields
  std::unique_ptr<Expression> cost;

  // Whether it has a key that CellAStar cannot heed.
  bool needs_heading_a_star() const {
    return style >= RouteStyle::tidy || !bridge_plans.empty() || downhill >= 0 || cost != nullptr;
  }
};

// The keys that narrow and rank the places of a relation's subject.
struct PlaceKeys {
  Sides sides = all_sides;
  CellFilter filter;
  std::vector<TileIndex> named_on;  // the tiles that `on` gives by their own names
  std::unique_ptr<Expression> where;
  std::unique_ptr<Expression> highest;  // `lowest` is the same, negated
  Value apart;
  std::unique_ptr<Reference> in;
  std::unique_ptr<Reference> farthest;
  std::unique_ptr<Reference> below;
  std::unique_ptr<Reference> before;
};

// What a relation's runs do, with the keys that only that action has. Each is run by a class of the
// same name in generate/actions.
struct CreatePlan {
  Value gap;
};
struct ExtendPlan : CreatePlan {  // the options of a one_of that lack EXTEND are created
  std::unique_ptr<Reference> from;
};
struct FindPlan {
  std::unique_ptr<Reference> candidates;
};
struct RouteBetweenPlan {
  std::unique_ptr<Reference> from;
};
struct ConnectPlan {
  std::vector<Reference> members;
  Value loops;
};
struct ConnectRegionsPlan {
  Value loops;
};
struct ConnectQuestPlan {
  std::vector<Reference> through;
};
struct CullPlan {
  enum class Kind : std::uint8_t { small_regions, all_but_largest, dead_ends };
  Kind kind = Kind::small_regions;
  Value smaller_than;
};
struct GuardPlan {
  std::unique_ptr<Reference> guarded;
};
using ActionPlan = std::variant<CreatePlan, ExtendPlan, FindPlan, RouteBetweenPlan, ConnectPlan,
                                ConnectRegionsPlan, ConnectQuestPlan, CullPlan, GuardPlan>;

// Quicker ways to run a relation. They are frozen: see language/check/relations/shortcuts.cpp.
struct Shortcuts {
  bool paint_whole = false;       // a FILL or a BORDER is painted without a look at the map
  bool scatter_cells = false;     // a single cell is tried anywhere, a few times
  bool list_cells = false;        // the places for a single cell are listed once for all runs
  bool stop_when_full = false;    // once a run finds no place, no later one is tried
  bool remember_misfits = false;  // a size that found no place is not looked for again
};

struct Relation {
  int number = 0;     // among all of the plan's
  OriginId origin{};  // indexes Catalog::origins
  std::uint64_t label = 0;
  ActionPlan action;
  Shortcuts shortcuts;
  Subject subject;

  std::unique_ptr<Expression> when;
  bool counts_all = false;
  bool counts_share = false;  // the count is a percentage
  Value count;
  Value chance;
  PlaceKeys place;
  TypeId given_name = void_type;     // by `as`
  std::unique_ptr<RoutePlan> route;  // null unless it has `to` or `connect`
  std::unique_ptr<Subject> door;     // of a route or of EXTEND
  Value door_width;
  std::vector<Relation> relations;

  bool has(Flag flag) const { return subject.placement.flags.has(flag); }
  // Whether its action is one of these.
  template <typename... Actions>
  bool is() const {
    // Not holds_alternative, which in libstdc++ 12 can search the types at run time.
    return ((std::get_if<Actions>(&action) != nullptr) || ...);
  }
  bool creates() const { return is<CreatePlan, ExtendPlan>(); }
  // Needs creates().
  const Value& gap() const {
    return is<CreatePlan>() ? std::get<CreatePlan>(action).gap : std::get<ExtendPlan>(action).gap;
  }
};

struct Stamp {
  // The cells that one character marks. They make one structure if `is_whole`, and else one each.
  struct Piece {
    Subject subject;
    bool is_whole = false;
    std::vector<Point> cells;
    KindSet kinds = 0;  // in place of a subject, in a stamp that is only looked for
  };

  OriginId origin{};
  Size size;
  Orientations orientations;  // those that the structure's own flags allow
  std::vector<Piece> pieces;
  std::vector<Point> doors;                        // those on its outline
  std::array<BitGrid, Orientation::count> shapes;  // in each orientation; empty if it fills its box

  Size size_in(Orientation orientation) const { return orientation.turned(size); }
  Shape shape_at(Point corner, Orientation orientation) const {
    const BitGrid& mask = shapes[orientation.index()];
    return {Box::of(size_in(orientation)).moved(corner), mask.width() > 0 ? &mask : nullptr};
  }
  Point turned(Point cell, Orientation orientation) const { return orientation.turned(cell, size); }
  // Its symbols are the pieces.
  Pattern pattern() const {
    Pattern result(size);
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
      for (const Point cell : pieces[piece].cells) result.at(cell) = piece;
    }
    return result;
  }
};

struct LayoutPlan {
  struct Role {
    Subject subject;
    OriginId origin{};
  };

  const LayoutInfo* info = nullptr;
  OriginId origin{};
  std::vector<Value> settings;
  std::vector<std::optional<Role>> roles;

  // For a layout whose settings name stamps.
  std::shared_ptr<const LayoutModel> model;
  std::deque<Subject> named;
  // For each stamp that the settings name: the path of one_of options to it, from one of `named`.
  std::vector<std::vector<const Subject*>> figures;

  // Gives "", or why these settings cannot work in a box of this size.
  std::string refusal(SettingValues values, Size size) const {
    if (model) return model->refusal(values, size);
    return info->refusal != nullptr ? info->refusal(values, size) : "";
  }
};

struct FieldPlan {
  std::string name;
  Value scale;
  Value octaves;
  Value island;
  Value ridges;
  OriginId origin{};
};

// An entry of `data` that is a cell expression.
struct ComputedEntry {
  std::string key;
  Expression value;
};

struct GraphPlan;    // see graph_plan.hpp
struct RewritePlan;  // see rewrite_plan.hpp

enum class Symmetry : std::uint8_t { none, x, y, both, turn };

constexpr int standard_attempts = 100;

// What a structure does, in this order, once it has a shape.
struct Blueprint {
  OriginId origin{};
  Kind kind = Kind::none;  // of its tile, if it is one
  bool is_tile = false;
  bool has_contents = false;
  bool is_plain_tile = false;  // it has nothing to do but paint
  bool is_thing = false;
  Symmetry symmetry = Symmetry::none;
  std::unique_ptr<Subject> ground;  // laid under a thing that a stamp, role or rule places
  std::vector<ComputedEntry> computed_data;
  std::unique_ptr<Stamp> stamp;
  std::unique_ptr<LayoutPlan> layout;
  std::shared_ptr<GraphPlan> graph;  // in place of `layout`
  std::shared_ptr<const RewritePlan> rewrite;
  std::vector<Relation> relations;
  std::vector<Check> ensures;
  Value attempts;  // empty unless a failure inside it starts its next attempt
};

// A number that is fixed once for each map: drawn, or computed from the variables before it.
struct Variable {
  Value drawn;
  std::uint64_t label = 0;
  Expression formula;
  std::int64_t least = 0;
  std::int64_t most = 0;
  OriginId origin{};
  bool is_used = true;  // whether a structure that the root can hold reads it
};

// A checked definition with every name resolved. Immutable, so threads share one.
struct Plan {
  std::string name;
  // Of the sources' words (not their comments or spacing), the params, the size and the root.
  std::uint64_t fingerprint = 0;
  // Every param as it stands after --set. One that is drawn for each map is its text, as "6-9".
  Data params;
  Size largest_size;
  int most_levels = 1;
  std::vector<Check> expectations;
  std::vector<Check> stack_ensures;  // with `levels`, the root's `ensure` lines on the quest
  bool has_level_variable = false;   // the first of `variables` is $level

  Catalog catalog;
  Subject root;
  std::vector<Blueprint> blueprints;  // for each of Catalog::types
  std::vector<Variable> variables;
  std::vector<FieldPlan> fields;
  bool has_things = false;
  std::vector<TileIndex> ground_with_rules;  // the map's tiles that have a rule, and are no things
  bool has_graphs = false;
  int relation_count = 0;
  std::deque<Value> values;  // owns what each Placement points to

  // For checking --expect and its like.
  std::map<std::string, TypeId, std::less<>> type_named;
  std::map<std::string, Term, std::less<>> number_named;  // the params that are numbers
  Containment containment;
};

}  // namespace mapgen
