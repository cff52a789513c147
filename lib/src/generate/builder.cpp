#include "generate/builder.hpp"

namespace mapgen {

Builder::Builder(Workspace& workspace)
    : workspace_(workspace),
      drawing_(workspace.drawing),
      relation_states_(workspace.plan.relation_count),
      layout_states_(workspace.plan.blueprints.size()),
      box_finder_(workspace),
      culler_(workspace),
      route_search_(workspace),
      route_painter_(workspace),
      connector_(workspace),
      tunnels_(workspace),
      view_(workspace.drawing, workspace.layers) {
  for (const Blueprint& blueprint : workspace.plan.blueprints) {
    plain_tiles_.push_back(blueprint.is_tile && !blueprint.has_contents &&
                           blueprint.attempts.empty());
  }
}

Outcome Builder::build(Copy& copy, int parent, const Shape& shape, Orientation orientation) {
  const Blueprint& blueprint = workspace_.plan.blueprints[copy.choice.type];
  copy.instance = workspace_.add_instance(copy.choice, parent, shape, copy.stream);
  drawing_.instances.back().orientation = orientation;
  if (blueprint.is_tile) workspace_.paint(copy.instance, shape, copy.origin, copy.replaces);

  constexpr std::uint64_t block_label = fnv1a("relations");
  const bool is_whole =
      (!blueprint.stamp || build_stamp(*blueprint.stamp, copy)) &&
      (!blueprint.layout || run_layout(*blueprint.layout, copy)) &&
      (blueprint.relations.empty() ||
       run_relations(blueprint.relations, copy.instance, copy.stream, copy.replaces)) &&
      (copy.block == nullptr || run_relations(*copy.block, copy.instance,
                                              derive(copy.stream, block_label), copy.replaces)) &&
      (blueprint.ensures.empty() || meets_ensures(copy));
  return is_whole ? Outcome::done : Outcome::failed;
}

bool Builder::build_in(const Subject& subject, int parent, const Shape& shape, std::uint64_t stream,
                       int origin, bool replaces) {
  if (is_plain_tile(subject)) {
    paint_plain_tile(subject, parent, shape, stream, origin, replaces);
    return true;
  }
  return with_attempts(subject, stream, origin, replaces,
                       [&](Copy& copy) { return build(copy, parent, shape); }) != Outcome::failed;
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
  for (const Stamp::Piece& piece : stamp.pieces) {
    workspace_.spend(std::ssize(piece.cells));
    if (piece.is_whole) {
      cells_.reset(box.size());
      for (const Point cell : piece.cells) cells_.set(stamp.turned(cell, orientation));
      if (!build_piece(piece, piece.cells.front(), workspace_.keep(cells_, box.corner())))
        return false;
      continue;
    }
    for (const Point cell : piece.cells) {
      const Box place = Box::at(box.corner() + stamp.turned(cell, orientation));
      if (!build_piece(piece, cell, {place})) return false;
    }
  }
  return true;
}

bool Builder::meets_ensures(const Copy& copy) {
  view_.look_at(copy.instance, copy.attempt);
  measures_.reset(view_);
  const std::vector<Check>& ensures = workspace_.plan.blueprints[copy.choice.type].ensures;
  std::int64_t work = drawing_.instances[copy.instance].shape.box.area();
  const auto unmet = std::find_if(ensures.begin(), ensures.end(), [&](const Check& check) {
    work += std::ssize(check.expression.instructions);
    return !holds(check.expression.evaluate(measures_));
  });
  if (unmet != ensures.end()) {
    workspace_.ending.miss = {
        .reason = Miss::Reason::ensure, .type = copy.choice.type, .check = &*unmet};
  }
  workspace_.spend(work + view_.work());
  return unmet == ensures.end();
}

bool Builder::takes_room(const Subject& choice) const {
  const Flags flags = choice.placement.flags;
  return !workspace_.plan.blueprints[choice.type].is_tile && !flags.has(Flag::overlap) &&
         !flags.has(Flag::fill) && !flags.has(Flag::border);
}

Outcome Builder::miss(Miss::Reason reason, const RelationRun& run, const Reference* reference) {
  const Relation& relation = run.relation;
  workspace_.ending.miss = {
      reason, relation.origin, relation.subject.type, &relation, run.number, run.count, reference};
  return Outcome::no_place;
}

}  // namespace mapgen
