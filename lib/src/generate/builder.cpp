#include "generate/builder.hpp"

#include <algorithm>
#include <optional>

#include "generate/graph/graph_runner.hpp"

namespace mapgen {

namespace {

// Counts the runs of another action for the profiler, so that an audit without one counts nothing.
class CountedAction final : public Action {
 public:
  CountedAction(const ActionContext& context, std::unique_ptr<Action> counted)
      : Action(context),
        counted_(std::move(counted)),
        cost_(workspace_.profiler->cost_of(
            workspace_.plan.catalog.origins[relation_.origin],
            workspace_.plan.catalog.types[relation_.subject.type].name)) {}

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    ++cost_.runs;
    const Outcome outcome = counted_->run(run, stream);
    if (outcome != Outcome::done) ++cost_.failed_runs;
    return outcome;
  }

 private:
  std::int64_t start(InstanceId parent) override { return counted_->begin(parent, stream_); }

  std::unique_ptr<Action> counted_;
  LineCost& cost_;
};

[[gnu::noinline]] std::unique_ptr<Action> action_for(const ActionContext& context) {
  std::unique_ptr<Action> action = std::visit(
      [&](const auto& plan) { return make_action(context, plan); }, context.relation.action);
  if (context.workspace.profiler == nullptr) return action;
  return std::make_unique<CountedAction>(context, std::move(action));
}

}  // namespace

Builder::Builder(Workspace& workspace)
    : workspace_(workspace),
      drawing_(workspace.drawing),
      tools_(workspace),
      actions_(workspace.plan.relation_count),
      layouts_(workspace.plan.blueprints.size()),
      graphs_(workspace.plan.blueprints.size()),
      rewriters_(workspace.plan.blueprints.size()),
      view_(workspace.drawing, workspace.layers) {}

Builder::~Builder() = default;

Outcome Builder::build(Copy& copy, InstanceId parent, const Shape& shape, Orientation orientation) {
  const Blueprint& blueprint = workspace_.plan.blueprints[copy.choice.type];
  if (blueprint.ground && copy.relation == nullptr)
    lay_ground(*blueprint.ground, copy, parent, shape);
  copy.instance = workspace_.add_instance(copy.choice, parent, shape, copy.stream);
  drawing_.instances.back().orientation = orientation;
  drawing_.instances.back().origin = copy.origin;
  if (copy.relation != nullptr && copy.relation->given_name != void_type)
    drawing_.give_name(copy.instance, copy.relation->given_name);
  if (blueprint.is_tile)
    workspace_.paint(copy.instance, shape, copy.origin, copy.replaces && !blueprint.is_thing);
  workspace_.finish_instance();
  if (copy.prelude != nullptr && !(*copy.prelude)(copy)) return Outcome::failed;
  std::optional<Mirrors::Scope> symmetry;
  if (blueprint.symmetry != Symmetry::none)
    symmetry.emplace(workspace_.mirrors, shape.box, blueprint.symmetry);

  constexpr std::uint64_t block_label = fnv1a("relations");
  const bool has_block = copy.relation != nullptr && !copy.relation->relations.empty();
  const bool is_whole =
      (!blueprint.stamp || build_stamp(*blueprint.stamp, copy)) &&
      (!blueprint.layout || run_layout(*blueprint.layout, copy)) &&
      (!blueprint.graph || run_graph(*blueprint.graph, copy)) &&
      (!blueprint.rewrite || run_rewrite(*blueprint.rewrite, copy)) &&
      (blueprint.relations.empty() ||
       run_relations(blueprint.relations, copy.instance, copy.stream, copy.replaces)) &&
      (!has_block || run_relations(copy.relation->relations, copy.instance,
                                   derive(copy.stream, block_label), copy.replaces)) &&
      (blueprint.ensures.empty() || meets_ensures(copy));
  if (is_whole && copy.choice.placement.flags.has(Flag::sealed)) seal(copy.instance);
  if (is_whole) return Outcome::done;
  if (parent != no_instance) note_failure_in(copy);
  return Outcome::failed;
}

// For the hint that a small structure should have attempts of its own.
void Builder::note_failure_in(const Copy& copy) {
  Miss& miss = workspace_.ending.miss;
  if (!workspace_.plan.blueprints[copy.choice.type].attempts.empty()) miss.is_retried = true;
  const bool is_small =
      4 * drawing_.instances[copy.instance].shape.box.area() <= drawing_.size.area();
  if (miss.small_holder == void_type && is_small && miss.reason != Miss::Reason::layout)
    miss.small_holder = copy.choice.type;
}

void Builder::seal(InstanceId instance) {
  workspace_.seals.add(drawing_.instances[instance].walled_shape());
  for (const Flip flip : workspace_.mirrors.flips()) {
    workspace_.seals.add(
        drawing_.instances[workspace_.mirrors.image_of(instance, flip)].walled_shape());
  }
}

void Builder::lay_ground(const Subject& ground, const Copy& thing, InstanceId parent, Shape shape) {
  const BitGrid& walkable = workspace_.layers.cells_of(walkable_set);
  if (shape.lies_on(walkable)) return;
  if (shape.meets(walkable)) shape = workspace_.keep_without(shape, walkable);
  constexpr std::uint64_t ground_label = fnv1a("ground");
  build_in(ground, parent, shape, derive(thing.stream, ground_label), thing.origin, thing.replaces);
}

bool Builder::build_in(const Subject& subject, InstanceId parent, const Shape& shape,
                       std::uint64_t stream, OriginId origin, bool replaces) {
  if (workspace_.plan.blueprints[subject.type].is_plain_tile) {
    workspace_.paint_tile(subject, parent, shape, stream, origin, replaces);
    return true;
  }
  return with_attempts(workspace_, subject, stream, origin, replaces, [&](Copy& copy) {
           return build(copy, parent, shape, {});
         }) != Outcome::failed;
}

bool Builder::build_stamp(const Stamp& stamp, const Copy& copy) {
  constexpr std::uint64_t stamp_label = fnv1a("stamp");
  const Box box = drawing_.instances[copy.instance].shape.box;
  const Orientation orientation = drawing_.instances[copy.instance].orientation;
  const std::uint64_t stamp_stream = derive(copy.stream, stamp_label);
  const auto build_piece = [&](const Stamp::Piece& piece, Point first, const Shape& shape) {
    const std::uint64_t stream = derive(stamp_stream, first.y * stamp.size.width + first.x);
    return build_in(piece.subject, copy.instance, shape, stream, stamp.origin, copy.replaces);
  };
  // In a room of a graph, a tile that could not be painted would be left with nothing to show.
  const auto is_kept_from = [&](const Subject& subject, Point cell) {
    return workspace_.kept != nullptr && !subject.any_choice([&](const Subject& choice) {
      const Marks* barred = workspace_.kept_from(choice);
      return barred == nullptr || !barred->has(cell);
    });
  };
  for (const Stamp::Piece& piece : stamp.pieces) {
    workspace_.spend(std::ssize(piece.cells));
    if (piece.is_whole) {
      tools_.cells.reset(box.size());
      for (const Point cell : piece.cells) tools_.cells.set(stamp.turned(cell, orientation));
      workspace_.mirrors.copy_first_part(tools_.cells, box);
      if (!tools_.cells.any()) continue;
      if (!build_piece(piece, piece.cells.front(), workspace_.keep(tools_.cells, box.corner())))
        return false;
      continue;
    }
    for (const Point cell : piece.cells) {
      const Box place = Box::at(box.corner() + stamp.turned(cell, orientation));
      if (!workspace_.mirrors.is_in_first_part(place.corner(), box)) continue;
      if (is_kept_from(piece.subject, place.corner())) continue;
      if (!build_piece(piece, cell, {place})) return false;
    }
  }
  const Cover* cover = copy.cover;
  return cover == nullptr || build_in(cover->subject, copy.instance, cover->shape, ~stamp_stream,
                                      cover->origin, copy.replaces);
}

bool Builder::meets_ensures(const Copy& copy) {
  view_.look_at(copy.instance, copy.attempt);
  measures_.reset(view_);
  const std::vector<Check>& ensures = workspace_.plan.blueprints[copy.choice.type].ensures;
  std::int64_t work = drawing_.instances[copy.instance].shape.box.area();
  std::int64_t profiled = 0;
  const auto unmet = std::find_if(ensures.begin(), ensures.end(), [&](const Check& check) {
    const bool is_met = holds(check.expression.evaluate(measures_));
    work += std::ssize(check.expression.instructions) + measures_.take_work();
    if (Profiler* const profiler = workspace_.profiler) {
      const std::int64_t so_far = work + view_.work();
      profiler->add_run(check.origin, "ensure", so_far - std::exchange(profiled, so_far), is_met);
    }
    return !is_met;
  });
  if (unmet != ensures.end()) {
    workspace_.ending.miss = {.reason = Miss::Reason::ensure,
                              .type = copy.choice.type,
                              .check = &*unmet,
                              .part = unmet->expression.failed_part(measures_)};
  }
  workspace_.spend(work + view_.work());
  return unmet == ensures.end();
}

bool Builder::run_layout(const LayoutPlan& layout, const Copy& copy) {
  std::unique_ptr<LayoutRunner>& runner = layouts_[copy.choice.type];
  if (!runner) runner = std::make_unique<LayoutRunner>(layout, workspace_, *this, tools_);
  const Profiler::Scope scope =
      workspace_.profile(drawing_.catalog.origins[layout.origin], "layout");
  const Profiler::Scope weighed =
      workspace_.weigh(layout.model && layout.info->name == "wfc" ? weight::wfc : weight::usual);
  return scope.count_run(runner->run(copy));
}

bool Builder::run_graph(const GraphPlan& graph, const Copy& copy) {
  // The graph round a sub-graph has built its rooms already.
  if (graph.ends && copy.prelude != nullptr) return true;
  std::unique_ptr<GraphRunner>& runner = graphs_[copy.choice.type];
  if (!runner) runner = std::make_unique<GraphRunner>(graph, workspace_, *this);
  const Profiler::Scope scope =
      workspace_.profile(drawing_.catalog.origins[graph.origin], "layout");
  return scope.count_run(runner->run(copy));
}

bool Builder::run_rewrite(const RewritePlan& rewrite, const Copy& copy) {
  std::unique_ptr<Rewriter>& rewriter = rewriters_[copy.choice.type];
  if (!rewriter) rewriter = std::make_unique<Rewriter>(rewrite, workspace_, *this, tools_);
  const Profiler::Scope scope =
      workspace_.profile(drawing_.catalog.origins[rewrite.origin], "rewrite");
  return scope.count_run(rewriter->run(copy));
}

bool Builder::run_relations(const std::vector<Relation>& relations, InstanceId parent,
                            std::uint64_t stream, bool replaces) {
  if (workspace_.profiler != nullptr) [[unlikely]]
    return run_profiled(relations, parent, stream, replaces);
  return run_each(relations, parent, stream, replaces);
}

bool Builder::run_profiled(std::span<const Relation> relations, InstanceId parent,
                           std::uint64_t stream, bool replaces) {
  const Catalog& catalog = drawing_.catalog;
  return std::ranges::all_of(relations, [&](const Relation& relation) {
    const Profiler::Scope scope = workspace_.profile(catalog.origins[relation.origin],
                                                     catalog.types[relation.subject.type].name);
    // This shortcut has no action to count its run.
    if (relation.shortcuts.paint_whole && drawing_.instances[parent].shape.is_box())
      scope.count_run(true);
    return run_each({&relation, 1}, parent, stream, replaces);
  });
}

bool Builder::run_each(std::span<const Relation> relations, InstanceId parent, std::uint64_t stream,
                       bool replaces) {
  const Relation* const outer = workspace_.ending.running;
  const Shape shape = drawing_.instances[parent].shape;
  for (const Relation& relation : relations) {
    workspace_.ending.running = &relation;
    if (!relation.shortcuts.paint_whole || !shape.is_box()) {
      if (!run_relation(relation, parent, derive(stream, relation.label), replaces)) return false;
      continue;
    }
    const bool fills = relation.has(Flag::fill);
    if (fills) {
      // Frozen: only this shortcut sets it, and it decides where routes end. Other fills must not.
      drawing_.instances[parent].is_floored =
          workspace_.plan.blueprints[relation.subject.type].kind == Kind::floor;
    }
    workspace_.paint_subject(relation, parent,
                             fills ? shape : sides_of(shape.box, relation.place.sides),
                             stream + relation.label, replaces);
  }
  workspace_.ending.running = outer;
  return true;
}

bool Builder::run_relation(const Relation& relation, InstanceId parent, std::uint64_t stream,
                           bool replaces) {
  workspace_.spend(1);
  if (relation.when && !holds(relation.when->evaluate(drawing_.variables))) return true;
  std::unique_ptr<Action>& action = actions_[relation.number];
  if (!action) action = action_for({relation, workspace_, *this, tools_});

  RelationRun run{parent, replaces || relation.has(Flag::replace)};
  const std::int64_t offered = action->begin(parent, stream);
  Random counting(stream);
  run.count = relation.counts_all ? offered : relation.count.draw(counting, drawing_.variables, 1);
  if (relation.counts_share) run.count = offered * run.count / 100;
  for (; run.number < run.count; ++run.number) {
    workspace_.spend(2);
    const std::uint64_t run_stream = derive(stream, run.number);
    if (!relation.chance.empty()) {
      Random random(~run_stream);
      const auto chance = static_cast<int>(relation.chance.draw(random, drawing_.variables));
      if (!random.percent(chance)) continue;
    }
    const Outcome outcome = action->run(run, run_stream);
    if (outcome == Outcome::done) continue;
    if (outcome == Outcome::failed) return false;
    if (outcome == Outcome::no_place && !relation.has(Flag::optional)) return false;
    workspace_.ending.miss.reason = Miss::Reason::none;
    if (outcome == Outcome::no_place && relation.shortcuts.stop_when_full) break;
  }
  return true;
}

}  // namespace mapgen
