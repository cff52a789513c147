#include "generate/cells/term_grids.hpp"

namespace mapgen {

std::span<const InstanceId> TermGrids::matches_of(const Reference& reference, InstanceId parent,
                                                  bool sees_hidden) {
  std::int64_t work = 0;
  matches_.take_back(0);
  matches_.sees_hidden = sees_hidden;
  const std::span<const InstanceId> found =
      matches_.find(workspace_.drawing, reference, parent, work);
  workspace_.spend(work);
  return found;
}

void TermGrids::measure_steps(const Reference& from, std::span<const Reference> without,
                              const CellScope& scope, std::vector<int>& values) {
  const Box area = scope.area;
  const Box frame = workspace_.drawing.instances[scope.frame].shape.box;
  values.assign(area.area(), no_value);
  const Box walked = from.from_root || !frame.contains(area) ? workspace_.map_box() : frame;
  BitGrid& blocked = scratch_;
  if (!without.empty()) blocked.reset(workspace_.drawing.size);
  const auto block = [&](Point cell) { blocked.set(cell); };
  for (const Reference& reference : without) {
    for (const InstanceId match : matches_of(reference, scope.parent, false)) {
      const Instance& instance = workspace_.drawing.instances[match];
      workspace_.spend(instance.shape.box.area());
      if (workspace_.drawing.is_tile(instance)) {
        workspace_.layers.for_each_shown(match, block);
      } else {
        instance.walled_shape().for_each_cell(block);
      }
    }
  }
  if (!step_counts_.measure(workspace_, matches_of(from, scope.parent, false), walked,
                            without.empty() ? nullptr : &blocked))
    return;
  const auto measure_at = [&](Point local) {
    int& value = values[local.y * area.width + local.x];
    value = step_counts_.steps_at(local + area.corner());
    if (value != Distances::unreached) return;
    const int next_to = step_counts_.steps_beside(local + area.corner());
    if (next_to != Distances::unreached) value = beside(next_to);
  };
  Shape{Box::of(area.size()), scope.wanted}.for_each_cell(measure_at);
}

// `sources_` is laid on `box`.
void TermGrids::measure_from_sources(Box box, const CellScope& scope, std::vector<int>& values) {
  const Box area = scope.area;
  workspace_.spend(box.area());
  if (sources_.any()) {
    straight_.measure(sources_, area.moved(Point{} - box.corner()), values, scope.wanted);
  } else {
    values.assign(area.area(), no_value);
  }
}

void TermGrids::measure_away(const Reference& from, const CellScope& scope,
                             std::vector<int>& values) {
  const Drawing& drawing = workspace_.drawing;
  const std::span<const InstanceId> matches = matches_of(from, scope.parent, true);
  Box box = scope.area;
  for (const InstanceId match : matches) box = box.joined(drawing.instances[match].shape.box);
  sources_.reset(box.size());
  for (const InstanceId match : matches) {
    const Instance& instance = drawing.instances[match];
    if (drawing.is_tile(instance)) {
      for (const Stroke& stroke : drawing.strokes_of(instance))
        workspace_.spend(stroke.shape.box.area() / 4);
      workspace_.layers.for_each_shown(match,
                                       [&](Point cell) { sources_.set(cell - box.corner()); });
    } else {
      const Shape shape = instance.walled_shape();
      workspace_.spend(shape.words());
      paint_shape(sources_, {shape.box.moved(Point{} - box.corner()), shape.mask, shape.sides},
                  true);
    }
  }
  measure_from_sources(box, scope, values);
}

void TermGrids::measure_edge(const CellScope& scope, std::vector<int>& values) {
  const Shape shape = workspace_.drawing.instances[scope.frame].walled_shape();
  const Box box = scope.area.joined(shape.box);
  shape.copy_to(scratch_, box);
  draw_outline(sources_, scratch_);
  measure_from_sources(box, scope, values);
}

void TermGrids::measure_around(const Reference& tile, Box area, std::vector<int>& values) {
  values.assign(area.area(), 0);
  for (const TypeId type : tile.types) {
    workspace_.spend(area.area());
    sources_.crop(workspace_.layers.showing(workspace_.plan.catalog.types[type].tile),
                  area.grown(1));
    sources_.for_each([&](Point source) {
      for (const Point step : steps) {
        const Point cell = source + step - Point{1, 1};
        if (Box::of(area.size()).contains(cell)) ++values[cell.y * area.width + cell.x];
      }
    });
  }
}

void TermGrids::measure_side_term(CellTerm term, Box area, std::vector<int>& values) {
  if (!side_places_) side_places_ = std::make_unique<side::SidePlaces>(workspace_);
  sources_.crop(term == CellTerm::standing ? side_places_->standing() : side_places_->reached(),
                area);
  values.assign(area.area(), 0);
  sources_.for_each([&](Point cell) { values[cell.y * area.width + cell.x] = 1; });
}

void TermGrids::measure(const Expression& expression, const Instruction& term,
                        const CellScope& scope, std::vector<int>& values) {
  workspace_.spend(scope.area.area());
  const auto reference = [&]() -> const Reference& {
    return expression.references[term.first_reference];
  };
  switch (CellTerm(term.operand)) {
    case CellTerm::steps_from:
      measure_steps(
          reference(),
          std::span(expression.references).subspan(term.first_reference + 1, term.without_count),
          scope, values);
      break;
    case CellTerm::away:
      measure_away(reference(), scope, values);
      break;
    case CellTerm::around:
      measure_around(reference(), scope.area, values);
      break;
    case CellTerm::standing:
    case CellTerm::reached:
      measure_side_term(CellTerm(term.operand), scope.area, values);
      break;
    default:
      measure_edge(scope, values);
  }
}

}  // namespace mapgen
