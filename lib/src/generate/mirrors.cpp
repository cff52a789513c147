#include "generate/mirrors.hpp"

#include <algorithm>
#include <array>

#include "generate/workspace.hpp"
#include "grid/grid_operations.hpp"

namespace mapgen {

Orientation Flip::of(Orientation orientation) const {
  // A flip from top to bottom is one from left to right, and a half turn.
  const bool mirrors = sign.x != sign.y;
  const int turns = (mirrors ? 4 - orientation.quarter_turns() : orientation.quarter_turns()) +
                    (sign.y < 0 ? 2 : 0);
  return {turns % 4, orientation.is_mirrored() != mirrors};
}

Mirrors::Scope::Scope(Mirrors& mirrors, Box box, Symmetry symmetry)
    : mirrors_(mirrors), outer_first_(mirrors.first_flip_) {
  const Flip across{{-1, 1}, {box.x + box.right() - 1, 0}};
  const Flip down{{1, -1}, {0, box.y + box.bottom() - 1}};
  const std::array<Flip, 4> own = {Flip{}, across, down, across.after(down)};
  const std::array<bool, 4> is_used = {true, symmetry == Symmetry::x || symmetry == Symmetry::both,
                                       symmetry == Symmetry::y || symmetry == Symmetry::both,
                                       symmetry == Symmetry::both || symmetry == Symmetry::turn};
  std::vector<Flip>& flips = mirrors.flips_;
  const std::size_t end = flips.size();
  mirrors.workspace_.spend(std::ssize(flips) * std::ssize(flips));
  for (std::size_t outer = outer_first_; outer <= end; ++outer) {
    for (std::size_t inner = 0; inner < own.size(); ++inner) {
      const Flip flip = outer == end ? own[inner] : flips[outer].after(own[inner]);
      if (is_used[inner] && flip != Flip{} &&
          std::find(flips.begin() + end, flips.end(), flip) == flips.end())
        flips.push_back(flip);
    }
  }
  mirrors.first_flip_ = end;
  mirrors.is_active_ = true;
}

Mirrors::Scope::~Scope() {
  mirrors_.flips_.resize(std::exchange(mirrors_.first_flip_, outer_first_));
  mirrors_.is_active_ = !mirrors_.flips_.empty();
  mirrors_.pending_ = no_instance;
}

Shape Mirrors::image_of(const Shape& shape, Flip flip) {
  const Box whole = flip.of(shape.box);
  const Box box = whole.clipped(workspace_.map_box());
  if (box.empty() || shape.is_box()) return {box};
  workspace_.spend(box.area() / 16);
  shape.copy_to(scratch_, flip.inverse().of(box));
  draw_flipped(image_, scratch_, flip.sign.x < 0, flip.sign.y < 0);
  return {box, &image_};
}

Shape Mirrors::kept(const Shape& image) {
  return image.mask == nullptr ? image : workspace_.keep(*image.mask, image.box.corner());
}

bool Mirrors::has_same_cells(const Shape& a, const Shape& b) const {
  return a.box == b.box && ((a.is_box() && b.is_box()) || (a.contains(b) && b.contains(a)));
}

bool Mirrors::needs_image(InstanceId original, Flip flip) {
  const Drawing& drawing = workspace_.drawing;
  const Instance& instance = drawing.instances[original];
  if (instance.is_route) {
    // One that runs straight across the axis is its own image.
    return std::ranges::any_of(drawing.strokes_of(instance), [&](const Stroke& stroke) {
      const Shape image = image_of(stroke.shape, flip);
      return !image.box.empty() && !image.lies_on(workspace_.layers.showing(stroke.tile));
    });
  }
  const Shape image = image_of(instance.shape, flip);
  return !image.box.empty() &&
         std::none_of(drawing.instances.begin() + original, drawing.instances.end(),
                      [&](const Instance& made) { return has_same_cells(made.shape, image); });
}

void Mirrors::add_image(InstanceId original, Flip flip) {
  Drawing& drawing = workspace_.drawing;
  const Instance model = drawing.instances[original];
  const InstanceId parent = image_of(model.parent, flip);
  const InstanceId added = workspace_.add_instance(model.type, model.via, parent,
                                                   kept(image_of(model.shape, flip)), model.stream);
  Instance& instance = drawing.instances[added];
  instance.is_image = true;
  instance.is_route = model.is_route;
  instance.is_hidden = model.is_hidden;
  instance.origin = model.origin;
  instance.orientation = flip.of(model.orientation);
  drawing.instances[parent].is_floored = drawing.instances[model.parent].is_floored;
  for (int naming = model.last_naming; naming >= 0; naming = drawing.namings[naming].previous) {
    drawing.give_name(added, drawing.namings[naming].name);
  }
  for (int index = 0; index < model.stroke_count; ++index) {
    const Stroke stroke = drawing.strokes[model.first_stroke + index];
    const Shape image = image_of(stroke.shape, flip);
    if (!image.box.empty()) workspace_.paint(added, kept(image), stroke.origin, stroke.replaces);
  }
}

void Mirrors::add_pending_images() {
  const InstanceId original = std::exchange(pending_, no_instance);
  if (original == no_instance) return;
  for (const Flip flip : flips()) {
    workspace_.spend(std::ssize(flips()));
    if (needs_image(original, flip)) add_image(original, flip);
  }
}

void Mirrors::copy_last_route() {
  Drawing& drawing = workspace_.drawing;
  const Route route = drawing.routes.back();
  const auto first = drawing.routes.size() - 1;
  const auto points_of = [&](const Route& line) {
    return std::span(drawing.route_points).subspan(line.first_point, line.point_count);
  };
  for (const Flip flip : flips()) {
    points_.clear();
    for (const Point point : points_of(route)) points_.push_back(flip.of(point));
    const auto is_same = [&](const Route& other) {
      const std::span<const Point> points = points_of(other);
      return std::ranges::equal(points_, points) ||
             std::equal(points_.rbegin(), points_.rend(), points.begin(), points.end());
    };
    const auto is_on_map = [&](Point point) { return workspace_.map_box().contains(point); };
    if (std::any_of(drawing.routes.begin() + first, drawing.routes.end(), is_same) ||
        !std::ranges::all_of(points_, is_on_map))
      continue;
    drawing.add_route(route.type, image_of(route.from, flip), image_of(route.to, flip), points_);
  }
}

InstanceId Mirrors::image_of(InstanceId instance, Flip flip) const {
  if (instance == no_instance) return instance;
  const PodVector<Instance>& instances = workspace_.drawing.instances;
  const Box box = flip.of(instances[instance].shape.box).clipped(workspace_.map_box());
  if (box == instances[instance].shape.box) return instance;
  int member = instance;
  while (instances[member].is_image) --member;
  do {
    if (instances[member].shape.box == box) return InstanceId(member);
    ++member;
  } while (member < instances.size() && instances[member].is_image);
  return instance;
}

bool Mirrors::is_original(InstanceId instance) const {
  if (!is_active_ || !workspace_.drawing.instances[instance].is_image) return true;
  const Instance& image = workspace_.drawing.instances[instance];
  // A trimmed fill and its image have the same box, so image_of() cannot tell them apart.
  const bool shares_box = workspace_.drawing.instances[instance - 1].shape.box == image.shape.box;
  return !shares_box && std::ranges::none_of(flips(), [&](Flip flip) {
    return image_of(instance, flip) < instance;
  });
}

bool Mirrors::lies_on_axis(Box box) const {
  return is_active_ && std::ranges::any_of(flips(), [&](Flip flip) { return flip.of(box) == box; });
}

bool Mirrors::is_in_first_part(Point cell, Box box) const {
  return std::ranges::none_of(
      flips(), [&](Flip flip) { return flip.of(box) == box && reads_before(flip.of(cell), cell); });
}

Shape Mirrors::first_part(const Shape& shape, int gap) {
  if (!lies_on_axis(shape.box)) return shape;
  Box box = shape.box;
  for (const Flip flip : flips()) {
    if (flip.of(shape.box) != shape.box) continue;
    if (flip.sign.y < 0) {
      box.height = std::max(1, (shape.box.height - gap) / 2);
    } else {
      box.width = std::max(1, (shape.box.width - gap) / 2);
    }
  }
  if (shape.is_box()) return {box};
  shape.copy_to(image_, box);
  return workspace_.keep(image_, box.corner());
}

void Mirrors::copy_first_part(BitGrid& cells, Box box) {
  if (!lies_on_axis(box)) return;
  workspace_.spend(box.area() / 8);
  // An odd width or height has a middle line, which belongs to the first part.
  const Size first{(box.width + 1) / 2, (box.height + 1) / 2};
  const Box right{first.width, 0, box.width - first.width, box.height};
  for (const Flip flip : flips()) {
    if (flip.of(box) != box) continue;
    if (flip.sign.y < 0) cells.fill({0, first.height, box.width, box.height - first.height}, false);
    // A half turn leaves out the right of just the middle row.
    const Box rows = flip.sign.y < 0 ? Box{0, box.height / 2, box.width, box.height % 2} : right;
    if (flip.sign.x < 0) cells.fill(right.clipped(rows), false);
  }
  for (const Flip flip : flips()) {
    if (flip.of(box) != box) continue;
    draw_flipped(scratch_, cells, flip.sign.x < 0, flip.sign.y < 0);
    cells.fill(scratch_, {});
  }
}

void Mirrors::keep_symmetric(BitGrid& cells, Box box) {
  for (const Flip flip : flips()) {
    if (flip.of(box) != box) continue;
    workspace_.spend(box.area() / 16);
    draw_flipped(scratch_, cells, flip.sign.x < 0, flip.sign.y < 0);
    cells.keep(scratch_);
  }
}

}  // namespace mapgen
