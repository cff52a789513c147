#include "generate/workspace.hpp"

namespace mapgen {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// With the real limit, a fuzzer would spend its time on the few inputs that run out of work.
constexpr std::int64_t work_base = limits::work_base / 1000;
#else
constexpr std::int64_t work_base = limits::work_base;
#endif

void Workspace::start_seed(std::uint64_t seed, std::int64_t work_owed) {
  drawing.seed = seed;
  drawing.attempts = 0;
  work_done_ = work_owed;
  ending.miss.reason = Miss::Reason::none;
  ending.tallies.clear();
  ending.attempts_ended = 0;
  ending.limit.reset();
  ending.running = nullptr;
  ending.work_allowed = work_base;
  ending.work_on_failed_graphs = 0;
  decks.take_back(0);
}

void Workspace::start_attempt(Size size) {
  ++attempts_started_;
  spares_things = plan.has_things;
  drawing.take_back({});
  drawing.size = size;
  layers.clear();
  occupancy.take_back(0, 0);
  slot_links.clear();
  seals.take_back(0);
  decks.take_back(0);
  kept = nullptr;
  for (TrackedMatches* tracked : tracked_) {
    tracked->matches.take_back(0);
    tracked->is_listed = false;
  }
  tracked_.clear();
  const std::int64_t words = Shape{map_box()}.words();
  shape_words_left_ = limits::shape_words_base + limits::shape_maps * words;
  ending.work_allowed =
      std::max(ending.work_allowed, work_base + limits::work_per_cell * size.area());
}

void Workspace::profile_ended_attempt() const {
  if (profiler == nullptr) return;
  const Miss& miss = ending.miss;
  ++profiler->cost_of(miss.origin_in(plan), miss.statement_name(plan)).ended_attempts;
}

Shape Workspace::keep(const BitGrid& cells, Point corner) {
  // The grid's own record counts too.
  shape_words_left_ -= std::ssize(cells.words()) + 8;
  if (shape_words_left_ < 0) throw PastLimit{PastLimit::shapes};
  spend(std::ssize(cells.words()));
  BitGrid& mask = drawing.add_mask();
  mask = cells;
  return {cells.box().moved(corner), &mask};
}

Shape Workspace::keep_without(const Shape& shape, const BitGrid& left_out) {
  shape.copy_to(trimmed_, shape.box);
  trimmed_.remove(left_out, shape.box.corner());
  return keep(trimmed_, shape.box.corner());
}

void Workspace::claim_images(InstanceId holder, Box box, int gap) {
  for (const Flip flip : mirrors.flips()) {
    const Box image = flip.of(box).clipped(map_box());
    if (!image.empty()) occupancy.claim(mirrors.image_of(holder, flip), image, gap);
  }
}

void Workspace::paint_around(InstanceId instance, Shape shape, OriginId origin, bool replaces) {
  const Marks* barred = kept != nullptr ? &kept->from(blueprint_of(instance).kind) : nullptr;
  if (barred != nullptr && barred->meets(shape)) {
    shape.copy_to(trimmed_, shape.box);
    barred->remove_from(trimmed_, shape.box.corner());
    if (!trimmed_.any()) return;
    shape = keep(trimmed_, shape.box.corner());
  }
  const BitGrid* standing = spares_things ? &layers.cells_of(thing_set) : nullptr;
  if (standing != nullptr && shape.meets(*standing)) {
    if (shape.lies_on(*standing)) return;
    shape = keep_without(shape, *standing);
  }
  layers.follow(drawing.paint(instance, shape, origin, replaces));
}

std::span<const InstanceId> Workspace::find(TrackedMatches& tracked, const Reference& reference,
                                            InstanceId scope) {
  if (!std::exchange(tracked.is_listed, true)) tracked_.push_back(&tracked);
  return tracked.matches.find(drawing, reference, scope, work_done_);
}

bool Workspace::still_matches(InstanceId instance) {
  spend(1);
  return !drawing.is_tile(drawing.instances[instance]) || layers.is_visible(instance);
}

const Occupancy::Taken* Workspace::taken_in(InstanceId holder) {
  return occupancy.taken_in(holder, work_done_);
}

Workspace::Trial::Trial(Workspace& workspace)
    : workspace_(workspace),
      extent_(workspace.drawing.extent()),
      claims_(workspace.occupancy.claim_count()),
      slot_links_(workspace.slot_links.size()),
      seals_(workspace.seals.count()),
      dealt_(workspace.decks.change_count()),
      shape_words_(workspace.shape_words_left_) {
  workspace.layers.begin_trial();
}

void Workspace::Trial::take_back() const {
  workspace_.drawing.take_back(extent_);
  workspace_.layers.take_back(extent_.strokes);
  workspace_.occupancy.take_back(claims_, extent_.instances);
  workspace_.slot_links.truncate(slot_links_);
  workspace_.seals.take_back(seals_);
  workspace_.decks.take_back(dealt_);
  workspace_.shape_words_left_ = shape_words_;
  for (TrackedMatches* tracked : workspace_.tracked_) tracked->matches.take_back(extent_.instances);
  workspace_.spend(8 + std::ssize(workspace_.tracked_));
}

}  // namespace mapgen
