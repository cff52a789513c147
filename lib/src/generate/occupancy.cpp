#include "generate/occupancy.hpp"

namespace mapgen {

const Occupancy::Taken* Occupancy::taken_in(InstanceId holder, std::int64_t& work) {
  if (holder >= std::ssize(holders_) || holders_[holder].last_claim < 0) return nullptr;
  Holder& host = holders_[holder];
  if (host.taken == nullptr) {
    if (spare_grids_.empty()) {
      spare_grids_.push_back(grids_.emplace_back(std::make_unique<Taken>()).get());
    }
    host.taken = spare_grids_.back();
    spare_grids_.pop_back();
  }
  if (host.last_marked < 0) {
    host.taken->boxes.clear(drawing_.instances[holder].shape.box, drawing_.size);
    host.taken->gaps.clear(drawing_.instances[holder].shape.box, drawing_.size);
  }
  for (int index = host.last_claim; index != host.last_marked; index = claims_[index].previous) {
    const Claim& claim = claims_[index];
    work += host.taken->boxes.mark({claim.box});
    if (claim.gap == 0) continue;
    work += host.taken->gaps.mark({claim.box.grown(claim.gap).clipped(Box::of(drawing_.size))});
  }
  host.last_marked = host.last_claim;
  return host.taken;
}

void Occupancy::take_back(int claims_kept, int instances_kept) {
  for (; claim_count() > claims_kept; claims_.pop_back()) {
    Holder& host = holders_[claims_.back().holder];
    if (host.last_marked == host.last_claim) host.last_marked = -1;
    host.last_claim = claims_.back().previous;
  }
  for (; std::ssize(holders_) > instances_kept; holders_.pop_back()) {
    if (holders_.back().taken != nullptr) spare_grids_.push_back(holders_.back().taken);
  }
  // Each map gets the grids in the same order, so they soon have the right sizes and stop
  // allocating.
  if (instances_kept > 0) return;
  for (std::size_t index = 0; index < grids_.size(); ++index)
    spare_grids_[index] = grids_[grids_.size() - 1 - index].get();
}

}  // namespace mapgen
