#pragma once

#include <memory>
#include <vector>

#include "generate/placing/box_finder.hpp"
#include "generate/placing/culler.hpp"
#include "generate/routing/connector.hpp"
#include "generate/routing/route_painter.hpp"
#include "generate/routing/route_search.hpp"
#include "generate/routing/tunnels.hpp"
#include "measures/drawing_view.hpp"
#include "measures/measures.hpp"

namespace mapgen {

enum class Outcome : std::uint8_t {
  done,
  no_place,   // nothing was drawn, and OPTIONAL skips the run
  failed,     // something inside found no place
  exhausted,  // an OPTIONAL structure used up its attempts, and nothing of it is left
};

// The matches that a relation picks from, which grow as its runs make more.
struct Pool {
  TrackedMatches tracked;
  std::vector<int> members;
  std::size_t matches_seen = 0;
};

// A structure that a subject is put in, and the cells that it offers.
struct Host {
  int instance = 0;
  Shape shape;
  std::int64_t area_so_far = 0;  // of this and all earlier ones
};

// A box that shares one side of another.
struct Wing {
  Box box;
  Direction side = north;
};

// Most relations put a plain tile in a box, and need little of the general machinery.
enum class Shortcut : std::uint8_t {
  none,
  fill,
  border,
  scatter,  // single cells anywhere, at least while a few tries find a place
};

// What one relation remembers from run to run. No structure contains itself, so a relation is never
// entered twice at once.
struct RelationState {
  Shortcut shortcut = Shortcut::none;
  Pool found;
  Pool from;
  Pool to;
  TrackedMatches in;
  TrackedMatches farthest;
  std::vector<TrackedMatches> connected;
  std::vector<int> assigned;  // for `count all`
  std::vector<Host> hosts;
  std::vector<int> host_order;
  std::vector<int> subjects;  // earlier runs', for EXTEND
  std::vector<DoorSite> sites;
  std::vector<Wing> wings;
  std::vector<Misfit> misfits;
  Marks taken;
  Marks avoided;
  BoxTree targets;
  std::vector<int> refused;
  Picks widths;
  Picks heights;
};

// The same for one structure's layout.
struct LayoutState {
  std::unique_ptr<Layout> algorithm;
  std::vector<std::int64_t> settings;
  BitGrid shape;
  BitGrid walls;
  std::vector<int> role_uses;
  Pile<int> slots;  // the instance in each, or -1
  Pile<SlotLink> links;
};

// One run of a relation.
struct RelationRun {
  const Relation& relation;
  RelationState& state;
  int parent = 0;
  bool replaces = false;
  std::int64_t number = 0;
  std::int64_t count = 1;
  int assigned = -1;  // the match that `count all` gives it
};

// One attempt at one copy of a structure.
struct Copy {
  const Subject& choice;
  std::uint64_t stream = 0;
  std::int64_t attempt = 1;
  int origin = 0;
  bool replaces = false;
  const std::vector<Relation>* block = nullptr;  // its relation's own
  int instance = -1;                             // once it is made
};

// Runs a plan's structures and relations into a Workspace.
class Builder {
 public:
  explicit Builder(Workspace& workspace);

  // Makes the copy in this shape, with all that it holds, and judges its `ensure`.
  Outcome build(Copy& copy, int parent, const Shape& shape, Orientation orientation = {});

 private:
  class LayoutRun;
  class Extension;

  // builder.cpp: structures
  // Calls make(Copy&) for one choice of the subject, again for each attempt that it may have.
  template <typename Make>
  Outcome with_attempts(const Subject& subject, std::uint64_t stream, int origin, bool replaces,
                        Make make);
  // A copy of a subject in exactly this shape.
  bool build_in(const Subject& subject, int parent, const Shape& shape, std::uint64_t stream,
                int origin, bool replaces);
  // The same for a tile that has nothing to do but paint.
  bool is_plain_tile(const Subject& subject) const { return plain_tiles_[subject.type] != 0; }
  void paint_plain_tile(const Subject& tile, int parent, const Shape& shape, std::uint64_t stream,
                        int origin, bool replaces) {
    workspace_.paint(workspace_.add_instance(tile, parent, shape, stream), shape, origin,
                     replaces || tile.placement.flags.has(Flag::replace));
  }
  bool build_stamp(const Stamp& stamp, const Copy& copy);
  bool meets_ensures(const Copy& copy);
  bool takes_room(const Subject& choice) const;
  Outcome miss(Miss::Reason reason, const RelationRun& run, const Reference* reference = nullptr);

  // run_layout.cpp
  bool run_layout(const LayoutPlan& layout, const Copy& copy);

  // run_relations.cpp
  bool run_relations(const std::vector<Relation>& relations, int parent, std::uint64_t stream,
                     bool replaces);
  bool run_relation(const Relation& relation, int parent, std::uint64_t stream, bool replaces);
  RelationState& add_state(const Relation& relation);
  std::int64_t start_relation(RelationRun& run, std::uint64_t stream);
  void list_hosts(const RelationRun& run);
  void fill_pool(Pool& pool, const Reference& reference, int parent);
  bool scatter(const RelationRun& run, std::uint64_t stream);
  Outcome run_once(const RelationRun& run, std::uint64_t stream);
  Outcome create(const RelationRun& run, Copy& copy);
  Outcome find(const RelationRun& run, std::uint64_t stream);
  bool measure_farthest(const RelationRun& run);

  // run_placing.cpp
  Outcome place(const RelationRun& run, Copy& copy, Random& random);
  Outcome place_box(const RelationRun& run, Copy& copy, Random& random);
  Outcome place_fill(const RelationRun& run, Copy& copy, Random& random);
  template <typename Ask>
  bool try_hosts(const RelationRun& run, Flags flags, Random& random, Ask ask);
  const Host* try_across_hosts(const RelationRun& run, const Subject& choice, int gap,
                               Random& random, FoundBox& found);
  bool find_box(const RelationRun& run, const Subject& choice, const Host& host, int gap,
                BestPlace* best, Random& random, FoundBox& found);
  Host own_host(const RelationRun& run, Flags flags) const;
  BoxRequest request_in(const RelationRun& run, const Subject& choice, const Host& host, int gap);
  bool find_door_site(const RelationRun& run, const Subject& choice, const Host& host,
                      BestPlace* best, Random& random, FoundBox& found);
  Shape outer_shape(const Shape& shape, Flags flags);
  Shape border_of(const Shape& shape, Sides sides);
  bool find_fill(const RelationRun& run, Flags flags, const Host& host, Random& random,
                 Shape& fill);

  // run_extend.cpp
  Outcome extend(const RelationRun& run, Copy& copy, Random& random);

  // run_routes.cpp
  void list_targets(const RelationRun& run);
  Outcome route_between(const RelationRun& run, Random& random);
  Outcome route_from(const RelationRun& run, int from, Random& random);
  Outcome connect(const RelationRun& run, Random& random);
  Outcome connect_regions(const RelationRun& run, Random& random);
  bool draw_route(const RelationRun& run, const RouteEnd& from, const RouteEnd& to, Random& random);
  bool draw_route(const RelationRun& run, int from, int to, Random& random);
  bool draw_line(const RelationRun& run, Box inner, int from, int to, Random& random);

  Workspace& workspace_;
  Drawing& drawing_;
  std::vector<std::unique_ptr<RelationState>> relation_states_;
  std::vector<std::unique_ptr<LayoutState>> layout_states_;
  std::vector<std::uint8_t> plain_tiles_;  // for each type
  const Value one_ = Value::of(1);
  const Placement one_cell_{nullptr, nullptr, &one_, &one_};

  // Tools, whose results are used up before any structure is built.
  BoxFinder box_finder_;
  StepCounts field_;
  Culler culler_;
  RouteSearch route_search_;
  RoutePainter route_painter_;
  Connector connector_;
  Tunnels tunnels_;
  RouteLine line_;
  DrawingView view_;
  Measures measures_;
  BitGrid ellipse_;
  BitGrid outline_;
  BitGrid cells_;
};

template <typename Make>
Outcome Builder::with_attempts(const Subject& subject, std::uint64_t stream, int origin,
                               bool replaces, Make make) {
  Random random(stream);
  const Subject& choice = pick_choice(subject, random, drawing_.variables);
  Copy copy{choice, derive(stream, 0), 1, origin,
            replaces || choice.placement.flags.has(Flag::replace)};
  const Value& attempts = workspace_.plan.blueprints[choice.type].attempts;
  if (attempts.empty()) return make(copy);

  const std::int64_t allowed = attempts.draw(random, drawing_.variables);
  const Workspace::Trial trial(workspace_);
  for (;; copy.stream = derive(stream, copy.attempt++)) {
    const Outcome outcome = make(copy);
    if (outcome != Outcome::failed) return outcome;
    const bool is_last = copy.attempt == allowed;
    // The last is left standing, for --partial to show.
    if (is_last && !choice.placement.flags.has(Flag::optional)) return Outcome::failed;
    trial.take_back();
    if (is_last) return Outcome::exhausted;
  }
}

}  // namespace mapgen
