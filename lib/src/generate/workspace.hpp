// The Workspace is the map being made: its Drawing, and all that must follow the drawing when
// something is added or taken back.
//
// Whatever draws goes through it, so that the bit grids, the siblings' claims and the lists of
// matches stay in step, and a Trial can undo them together. It also counts work. Anything that can
// take long calls spend(), which throws once the seed has had its share: that bounds a seed without
// a clock, so one that fails on one machine fails on all.
#pragma once

#include <vector>

#include "base/limits.hpp"
#include "drawing/layers.hpp"
#include "drawing/matches.hpp"
#include "generate/choices.hpp"
#include "generate/marks.hpp"
#include "generate/mirrors.hpp"
#include "generate/miss.hpp"
#include "generate/occupancy.hpp"
#include "generate/profiler.hpp"
#include "generate/seals.hpp"

namespace mapgen {

// The cached matches of one reference. The Workspace trims them when it undoes an attempt.
struct TrackedMatches {
  Matches matches;
  bool is_listed = false;
};

// Two slots of a layout that share a side, as the instances placed in them.
struct SlotLink {
  InstanceId holder = root_instance;
  InstanceId first = no_instance;
  InstanceId second = no_instance;
};

// While a room of a graph is built, the cells that must stay as the graph needs them. Paint goes
// round them, and no tile is placed on them. A door is in both.
struct KeptCells {
  Marks shut;  // the outline, where nothing walkable may go
  Marks open;  // the floor behind each door, where nothing that blocks may go

  const Marks& from(Kind kind) const {
    return kind == Kind::floor || kind == Kind::door ? shut : open;
  }
};

class Workspace {
 public:
  explicit Workspace(const Plan& checked)
      : plan(checked),
        drawing(checked.catalog),
        layers(drawing),
        occupancy(drawing),
        mirrors(*this),
        seals(drawing, layers) {}

  const Plan& plan;
  Drawing drawing;
  Layers layers;
  Occupancy occupancy;
  Mirrors mirrors;
  Seals seals;
  Decks decks;
  const KeptCells* kept = nullptr;
  PodVector<SlotLink> slot_links;  // those of one holder follow each other
  Ending ending;
  Profiler* profiler = nullptr;
  std::span<MapView* const> levels_above;  // finished, from the first; empty outside a stack
  bool spares_things = false;  // paint() goes around things; false if none, or in a cull

  Variables variables() const { return drawing.variables; }
  // What a copy of the subject turns out to be.
  const Subject& pick(const Subject& subject, Random& random) {
    return subject.options.empty() ? subject : pick_option(subject, random, variables(), decks);
  }
  Box map_box() const { return Box::of(drawing.size); }
  const Blueprint& blueprint_of(InstanceId instance) const {
    return plan.blueprints[drawing.instances[instance].type];
  }
  // How a walk within `area` moves: only the whole map wraps.
  Topology topology_in(Box area) const {
    return area == map_box() ? plan.catalog.topology : Topology{plan.catalog.topology.moves};
  }
  // Whether it is only paint, with no structures inside.
  bool is_bare_tile(InstanceId instance) const {
    const Instance& copy = drawing.instances[instance];
    return drawing.is_tile(copy) && (copy.last_child < 0 || copy.is_route);
  }

  // Whether it and its siblings keep clear of each other.
  bool takes_room(const Subject& choice) const {
    const Flags flags = choice.placement.flags;
    return !plan.blueprints[choice.type].is_tile && !flags.has(Flag::overlap) && flags.is_box();
  }

  // The cells of a set of tiles that a route may use: those that are not sealed.
  const BitGrid& unsealed(int set) {
    return seals.empty() ? layers.cells_of(set) : seals.unsealed(set, work_done_);
  }
  // The outlines that are sealed, with their doors. Null if there are none.
  const BitGrid* sealed_outlines() { return seals.empty() ? nullptr : &seals.outlines(work_done_); }
  // The cells on which this choice may not be placed. Null if there are none.
  const Marks* kept_from(const Subject& choice) const {
    const Blueprint& blueprint = plan.blueprints[choice.type];
    return kept != nullptr && blueprint.is_tile ? &kept->from(blueprint.kind) : nullptr;
  }
  // Null if the definition has none.
  const BitGrid* things() { return plan.has_things ? &layers.cells_of(thing_set) : nullptr; }

  // Counts over all seeds, so a cache can use it to tell one map from the next.
  std::int64_t attempts_started() const { return attempts_started_; }
  std::int64_t work_done() const { return work_done_; }

  // `work_owed` is what the seed's other levels have taken of its limit.
  void start_seed(std::uint64_t seed, std::int64_t work_owed = 0);
  void start_attempt(Size size);
  // For the profiler, if there is one. While the result lives, work is that statement's; or it is
  // the same statement's, and has that weight.
  Profiler::Scope profile(const Origin& origin, std::string_view name) {
    return {profiler, work_done_, origin, name};
  }
  Profiler::Scope weigh(int weight) { return {profiler, work_done_, weight}; }
  // Tells the profiler, if there is one, that the latest miss has ended an attempt.
  void profile_ended_attempt() const;

  // These throw PastLimit.
  void spend(std::int64_t work) {
    work_done_ += work;
    if (work_done_ > ending.work_allowed) throw PastLimit{};
  }
  void spend_on_grid_pass(std::int64_t cells) {
    const Profiler::Scope weighed = weigh(weight::grid_pass);
    spend(cells);
  }
  InstanceId add_instance(TypeId type, int via, InstanceId parent, const Shape& shape,
                          std::uint64_t stream) {
    spend(4);
    if (drawing.instances.size() > limits::structures) throw PastLimit{PastLimit::structures};
    return drawing.add_instance(type, via, parent, shape, stream);
  }
  // Call finish_instance() once it has painted.
  InstanceId add_instance(const Subject& choice, InstanceId parent, const Shape& shape,
                          std::uint64_t stream) {
    if (mirrors.is_active()) [[unlikely]] {
      mirrors.add_pending_images();
      mirrors.mark_pending(InstanceId(drawing.instances.size()));
    }
    return add_instance(choice.type, choice.via, parent, shape, stream);
  }
  void finish_instance() {
    if (mirrors.is_active()) [[unlikely]]
      mirrors.add_pending_images();
  }
  void add_route(TypeId type, InstanceId from, InstanceId to, std::span<const Point> points) {
    finish_instance();
    drawing.add_route(type, from, to, points);
    if (mirrors.is_active()) [[unlikely]]
      mirrors.copy_last_route();
  }
  // Keeps the holder's later children off the box.
  void claim(InstanceId holder, const Box& box, int gap) {
    occupancy.claim(holder, box, gap);
    if (mirrors.is_active()) [[unlikely]]
      claim_images(holder, box, gap);
  }
  void paint(InstanceId instance, const Shape& shape, OriginId origin, bool replaces) {
    spend(shape.words());
    if (spares_things || kept != nullptr) [[unlikely]] {
      paint_around(instance, shape, origin, replaces);
    } else {
      layers.follow(drawing.paint(instance, shape, origin, replaces));
    }
  }
  // Makes and paints a tile that has no contents or checks.
  void paint_tile(const Subject& tile, InstanceId parent, const Shape& shape, std::uint64_t stream,
                  OriginId origin, bool replaces) {
    paint(add_instance(tile, parent, shape, stream), shape, origin,
          replaces || tile.placement.flags.has(Flag::replace));
    finish_instance();
  }
  // The same for a relation's subject.
  void paint_subject(const Relation& relation, InstanceId parent, const Shape& shape,
                     std::uint64_t stream, bool replaces) {
    const InstanceId instance = add_instance(relation.subject, parent, shape, stream);
    if (relation.given_name != void_type) drawing.give_name(instance, relation.given_name);
    paint(instance, shape, relation.origin, replaces || relation.has(Flag::replace));
    finish_instance();
  }
  // Copies a grid into a Shape that stays valid until the drawing is taken back.
  Shape keep(const BitGrid& cells, Point corner);
  // The same for a shape, less the set cells of `left_out`, which covers the map.
  Shape keep_without(const Shape& shape, const BitGrid& left_out);

  std::span<const InstanceId> find(TrackedMatches& tracked, const Reference& reference,
                                   InstanceId scope);
  // False for a tile that was wholly painted over.
  bool still_matches(InstanceId instance);
  const Occupancy::Taken* taken_in(InstanceId holder);

  // While one lives, all that is drawn after its start can be taken back.
  class Trial {
   public:
    explicit Trial(Workspace& workspace);
    ~Trial() { workspace_.layers.end_trial(); }
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

    void take_back() const;

   private:
    Workspace& workspace_;
    Drawing::Extent extent_;
    int claims_;
    std::ptrdiff_t slot_links_;
    std::ptrdiff_t seals_;
    std::ptrdiff_t dealt_;
    std::int64_t shape_words_;
  };

  // While one lives, work is free.
  class Unmetered {
   public:
    explicit Unmetered(Workspace& workspace)
        : workspace_(workspace),
          work_done_(
              std::exchange(workspace.work_done_, std::numeric_limits<std::int64_t>::min())) {}
    ~Unmetered() { workspace_.work_done_ = work_done_; }
    Unmetered(const Unmetered&) = delete;
    Unmetered& operator=(const Unmetered&) = delete;

   private:
    Workspace& workspace_;
    std::int64_t work_done_;
  };

 private:
  void claim_images(InstanceId holder, Box box, int gap);
  void paint_around(InstanceId instance, Shape shape, OriginId origin, bool replaces);

  BitGrid trimmed_;
  std::int64_t attempts_started_ = 0;
  std::int64_t work_done_ = 0;
  std::int64_t shape_words_left_ = 0;
  std::vector<TrackedMatches*> tracked_;
};

}  // namespace mapgen
