#include "generate/layout_runner.hpp"

#include "generate/choices.hpp"
#include "language/terms.hpp"

namespace mapgen {

void LayoutRunner::fill(int role, const BitGrid& cells) {
  if (!wants(role)) return;
  const BitGrid* kept = &cells;
  if (layout_.info->may_be_cut && workspace_.mirrors.is_active()) {
    kept = &(tools_.cells = cells);
    workspace_.mirrors.copy_first_part(tools_.cells, shape_.box);
  }
  if (kept->any()) fill_with(role, workspace_.keep(*kept, shape_.box.corner()));
}

void LayoutRunner::fill(int role, Box box) {
  if (wants(role) && !box.empty()) fill_with(role, {box.moved(shape_.box.corner())});
}

void LayoutRunner::add_slot(int role, Box frame) {
  slots_.push_back(no_instance);
  if (!wants(role)) return;
  const LayoutPlan::Role& filler = *layout_.roles[role];
  frame = frame.moved(shape_.box.corner());
  const Outcome outcome =
      with_attempts(workspace_, filler.subject, next_stream(role), filler.origin, owner_->replaces,
                    [&](Copy& copy) { return place_in_slot(copy, frame); });
  has_failed_ = outcome == Outcome::failed || outcome == Outcome::no_place;
}

void LayoutRunner::add_route(int first, int second, Point from, Point to) {
  if (has_failed_) return;
  const std::array ends = {shape_.box.corner() + from, shape_.box.corner() + to};
  workspace_.add_route(owner_->choice.type, slots_[first], slots_[second], ends);
}

void LayoutRunner::fill_as(int figure, int symbol, const BitGrid& cells) {
  const Stamp::Piece& piece = stamp_of(figure).pieces[symbol];
  const auto build_in = [&](const Shape& shape) {
    has_failed_ =
        has_failed_ || !maker_.build_in(piece.subject, owner_->instance, shape,
                                        next_figure_stream(), layout_.origin, owner_->replaces);
  };
  if (!piece.is_whole) {
    cells.for_each([&](Point cell) { build_in({Box::at(shape_.box.corner() + cell)}); });
  } else if (cells.any()) {
    build_in(workspace_.keep(cells, shape_.box.corner()));
  }
}

void LayoutRunner::add_figure(int figure, Point corner, Orientation orientation, int role,
                              const BitGrid& covered) {
  slots_.push_back(no_instance);
  if (has_failed_) return;
  const Shape shape = stamp_of(figure).shape_at(shape_.box.corner() + corner, orientation);
  if (const int deck = card_of(figure).deck; deck >= 0) {
    Decks& decks = workspace_.decks;
    decks.count(decks.times_dealt(TypeId(deck), layout_.figures[figure].back()->type), 1);
  }
  std::optional<Cover> cover;
  if (is_filled(role) && covered.any()) {
    const LayoutPlan::Role& filler = *layout_.roles[role];
    cover.emplace(
        Cover{filler.subject, workspace_.keep(covered, shape.box.corner()), filler.origin});
  }
  const auto make = [&](Copy& copy) {
    if (cover) copy.cover = &*cover;
    if (workspace_.takes_room(copy.choice)) workspace_.claim(owner_->instance, shape.box, 0);
    const Outcome outcome = maker_.build(copy, owner_->instance, shape, orientation);
    slots_.back() = copy.instance;
    return outcome;
  };
  has_failed_ = with_attempts(workspace_, *layout_.figures[figure].back(), next_figure_stream(),
                              layout_.origin, owner_->replaces, make) != Outcome::done;
}

std::int64_t LayoutRunner::weight_of(int figure) const {
  const std::vector<const Subject*>& path = layout_.figures[figure];
  std::int64_t weight = std::int64_t{1} << 30;
  for (std::size_t step = 1; step < path.size(); ++step)
    weight = share_of(*path[step], *path[step - 1], weight, workspace_.variables());
  return weight;
}

Canvas::Card LayoutRunner::card_of(int figure) {
  const std::vector<const Subject*>& path = layout_.figures[figure];
  for (const Subject* step : path) {
    if (step->options.empty() || !step->placement.flags.has(Flag::deal)) continue;
    return {step->type, workspace_.decks.times_dealt(step->type, path.back()->type)};
  }
  return {};
}

bool LayoutRunner::spend(std::int64_t work) {
  own_work_ += work;
  try {
    workspace_.spend(work);
  } catch (PastLimit& limit) {
    if (layout_.model && workspace_.ending.is_most_work(own_work_)) {
      limit.culprit = {layout_.origin, owner_->choice.type, "the layout", layout_.model->advice()};
    }
    throw;
  }
  return !has_failed_;
}

void LayoutRunner::fill_with(int role, const Shape& shape) {
  const LayoutPlan::Role& filler = *layout_.roles[role];
  has_failed_ = !maker_.build_in(filler.subject, owner_->instance, shape, next_stream(role),
                                 filler.origin, owner_->replaces);
}

bool LayoutRunner::find_shape(const Copy& copy, const Box& frame, bool is_cut, Shape& shape,
                              FoundBox& found) {
  const Placement& placement = copy.choice.placement;
  if (placement.flags.has(Flag::fill)) {
    shape = {frame};
    if (is_cut) shape_.copy_to(tools_.cells, frame);
    if (is_cut) shape.mask = &tools_.cells;
    shape = tools_.outlines.outer_shape(shape, placement.flags);
    if (shape.mask == nullptr) return true;
    shape = workspace_.keep(*shape.mask, frame.corner());
    return shape.mask->any();
  }
  const BoxRequest request{placement, workspace_.plan.blueprints[copy.choice.type].stamp.get(),
                           frame, frame, is_cut ? &shape_ : nullptr};
  Random random(copy.stream);
  if (!tools_.box_finder.find(request, random, found)) return false;
  if (rule_cells_.are_possible() && !keep_off_rules(copy.choice, request, random, found))
    return false;
  const bool is_box = !is_cut && request.stamp == nullptr && !placement.flags.has(Flag::circle);
  shape = is_box ? Shape{found.box} : tools_.box_finder.lasting_shape_of(request, found);
  return true;
}

// Draws a thing's place again if it hides a rule of play. False if it has no other.
bool LayoutRunner::keep_off_rules(const Subject& choice, const BoxRequest& first, Random& random,
                                  FoundBox& found) {
  if (!rule_cells_.are_hit_by(choice, {found.box})) return true;
  BoxRequest request = first;
  ruled_out_.clear(workspace_.map_box(), workspace_.drawing.size);
  rule_cells_.mark(ruled_out_);
  request.tests = CellTests({}, workspace_.layers, nullptr, &ruled_out_);
  return tools_.box_finder.find(request, random, found);
}

Outcome LayoutRunner::place_in_slot(Copy& copy, const Box& frame) {
  const bool is_cut = !shape_.is_box() && !shape_.contains(Shape{frame});
  Shape shape;
  FoundBox found;
  if (!find_shape(copy, frame, is_cut, shape, found)) {
    if (is_cut || copy.choice.placement.flags.has(Flag::optional)) return Outcome::done;
    workspace_.ending.miss = {.reason = Miss::Reason::no_slot,
                              .origin = copy.origin,
                              .type = copy.choice.type,
                              .size = frame.size()};
    return Outcome::no_place;
  }
  if (workspace_.takes_room(copy.choice)) workspace_.claim(owner_->instance, shape.box, 0);
  const Outcome outcome = maker_.build(copy, owner_->instance, shape, found.orientation);
  if (outcome == Outcome::done) slots_.back() = copy.instance;
  return outcome;
}

LayoutInput LayoutRunner::prepare(const Copy& owner) {
  owner_ = &owner;
  shape_ = workspace_.drawing.instances[owner.instance].shape;
  has_failed_ = false;
  figure_uses_ = 0;
  own_work_ = 0;
  role_uses_.assign(layout_.roles.size(), 0);
  slots_.clear();
  links_.clear();
  workspace_.spend_on_grid_pass(shape_.box.area());

  constexpr std::uint64_t layout_label = fnv1a("layout");
  Random random(derive(owner.stream, layout_label));
  LayoutInput input;
  input.stream = random.next();
  input.map_seed = workspace_.drawing.seed;
  stream_ = random.next();
  settings_.clear();
  for (const Value& setting : layout_.settings) {
    settings_.push_back(setting.draw(random, workspace_.variables()));
  }
  input.settings = settings_;
  if (workspace_.mirrors.is_active() && !layout_.info->may_be_cut) {
    // Slots keep their gap from their mirror images too. Without slots, the halves share a wall.
    const int gap = row_named(layout_.info->settings, "gap");
    shape_ = workspace_.mirrors.first_part(shape_, gap < 0 ? -1 : static_cast<int>(settings_[gap]));
  }
  input.size = shape_.box.size();
  if (shape_.is_box()) return input;
  shape_.copy_to(cells_, shape_.box);
  input.shape = &cells_;
  if (layout_.info->reads_walls) {
    walls_.crop(workspace_.layers.cells_of(wall_set), shape_.box);
    input.walls = &walls_;
  }
  return input;
}

bool LayoutRunner::run(const Copy& owner) {
  const LayoutInput input = prepare(owner);
  std::string refusal = layout_.refusal(input.settings, input.size);
  if (refusal.empty()) refusal = algorithm_->run(input, *this);
  if (!refusal.empty()) {
    workspace_.ending.miss = {Miss::Reason::layout, layout_.origin, owner.choice.type};
    workspace_.ending.layout_refusal = std::move(refusal);
    return false;
  }
  for (const Link& link : links_) {
    const SlotLink filled{owner.instance, slots_[link.first], slots_[link.second]};
    if (filled.first != no_instance && filled.second != no_instance)
      workspace_.slot_links.push_back(filled);
  }
  return !has_failed_;
}

}  // namespace mapgen
