// Runs a structure's layout, and fills its roles.
#include "generate/builder.hpp"

namespace mapgen {

class Builder::LayoutRun final : public Canvas {
 public:
  LayoutRun(Builder& builder, const LayoutPlan& layout, LayoutState& state, const Copy& owner,
            std::uint64_t stream)
      : builder_(builder),
        workspace_(builder.workspace_),
        layout_(layout),
        state_(state),
        owner_(owner),
        shape_(builder.drawing_.instances[owner.instance].shape),
        stream_(stream) {
    state.role_uses.assign(layout.roles.size(), 0);
    state.slots.clear();
    state.links.clear();
  }

  bool has_failed() const { return has_failed_; }

  bool is_filled(int role) const override { return layout_.roles[role].has_value(); }

  void fill(int role, const BitGrid& cells) override {
    if (wants(role) && cells.any()) fill_with(role, workspace_.keep(cells, shape_.box.corner()));
  }

  void fill(int role, Box box) override {
    if (wants(role) && !box.empty()) fill_with(role, {box.moved(shape_.box.corner())});
  }

  void add_slot(int role, Box frame) override {
    state_.slots.push_back(-1);
    if (!wants(role)) return;
    const LayoutPlan::Role& filler = *layout_.roles[role];
    frame = frame.moved(shape_.box.corner());
    const Outcome outcome =
        builder_.with_attempts(filler.subject, next_stream(role), filler.origin, owner_.replaces,
                               [&](Copy& copy) { return place_in_slot(copy, frame); });
    has_failed_ = outcome == Outcome::failed || outcome == Outcome::no_place;
  }

  void link_slots(int first, int second) override { state_.links.push_back({0, first, second}); }

  bool spend(std::int64_t work) override {
    workspace_.spend(work);
    return !has_failed_;
  }

 private:
  bool wants(int role) const { return is_filled(role) && !has_failed_; }

  std::uint64_t next_stream(int role) {
    return derive(stream_, (std::uint64_t(role) << 32) + state_.role_uses[role]++);
  }

  void fill_with(int role, const Shape& shape) {
    const LayoutPlan::Role& filler = *layout_.roles[role];
    has_failed_ = !builder_.build_in(filler.subject, owner_.instance, shape, next_stream(role),
                                     filler.origin, owner_.replaces);
  }

  bool find_shape(const Copy& copy, Box frame, bool is_cut, Shape& shape, FoundBox& found) {
    const Placement& placement = copy.choice.placement;
    if (placement.flags.has(Flag::fill)) {
      shape = {frame};
      if (is_cut) shape_.copy_to(builder_.cells_, frame);
      if (is_cut) shape.mask = &builder_.cells_;
      shape = builder_.outer_shape(shape, placement.flags);
      if (shape.mask == nullptr) return true;
      shape = workspace_.keep(*shape.mask, frame.corner());
      return shape.mask->any();
    }
    const BoxRequest request{placement, workspace_.plan.blueprints[copy.choice.type].stamp.get(),
                             frame, frame, is_cut ? &shape_ : nullptr};
    Random random(copy.stream);
    if (!builder_.box_finder_.find(request, random, found)) return false;
    const bool is_box = !is_cut && request.stamp == nullptr && !placement.flags.has(Flag::circle);
    shape = is_box ? Shape{found.box} : builder_.box_finder_.lasting_shape_of(request, found);
    return true;
  }

  Outcome place_in_slot(Copy& copy, Box frame) {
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
    if (builder_.takes_room(copy.choice)) workspace_.occupancy.claim(owner_.instance, shape.box, 0);
    const Outcome outcome = builder_.build(copy, owner_.instance, shape, found.orientation);
    if (outcome == Outcome::done) state_.slots.back() = copy.instance;
    return outcome;
  }

  Builder& builder_;
  Workspace& workspace_;
  const LayoutPlan& layout_;
  LayoutState& state_;
  const Copy& owner_;
  Shape shape_;
  std::uint64_t stream_;
  bool has_failed_ = false;
};

bool Builder::run_layout(const LayoutPlan& layout, const Copy& copy) {
  std::unique_ptr<LayoutState>& kept = layout_states_[copy.choice.type];
  if (!kept) {
    kept = std::make_unique<LayoutState>();
    kept->algorithm = layout.info->make();
  }
  LayoutState& state = *kept;
  const Shape shape = drawing_.instances[copy.instance].shape;
  workspace_.spend(shape.box.area());

  constexpr std::uint64_t layout_label = fnv1a("layout");
  Random random(derive(copy.stream, layout_label));
  LayoutInput input{shape.box.size()};
  input.stream = random.next();
  input.map_seed = drawing_.seed;
  LayoutRun canvas(*this, layout, state, copy, random.next());
  state.settings.clear();
  for (const Value& setting : layout.settings) {
    state.settings.push_back(setting.draw(random, drawing_.variables));
  }
  input.settings = state.settings;
  if (!shape.is_box()) {
    shape.copy_to(state.shape, shape.box);
    input.shape = &state.shape;
    if (layout.info->reads_walls) {
      state.walls.crop(workspace_.layers.cells_of(wall_set), shape.box);
      input.walls = &state.walls;
    }
  }

  std::string refusal =
      layout.info->refusal != nullptr ? layout.info->refusal(input.settings, input.size) : "";
  if (refusal.empty()) refusal = state.algorithm->run(input, canvas);
  if (!refusal.empty()) {
    workspace_.ending.miss = {Miss::Reason::layout, layout.origin, copy.choice.type};
    workspace_.ending.layout_refusal = std::move(refusal);
    return false;
  }
  for (const SlotLink& link : state.links) {
    const SlotLink filled{copy.instance, state.slots[link.first], state.slots[link.second]};
    if (filled.first >= 0 && filled.second >= 0) workspace_.slot_links.push_back(filled);
  }
  return !canvas.has_failed();
}

}  // namespace mapgen
