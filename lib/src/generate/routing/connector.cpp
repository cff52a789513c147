#include "generate/routing/connector.hpp"

#include <algorithm>

namespace mapgen {

// False unless the parent's layout has slots, and each member is alone in one.
bool Connector::pair_slots(InstanceId parent) {
  const LayoutPlan* layout = workspace_.blueprint_of(parent).layout.get();
  if (layout == nullptr || layout->info->slot_size == nullptr) return false;
  const Pile<Instance>& instances = workspace_.drawing.instances;
  const Pile<SlotLink>& links = workspace_.slot_links;
  const SlotLink* end = links.end();
  while (end != links.begin() && std::prev(end)->holder != parent) --end;
  const SlotLink* link = end;
  int last_slot = parent;
  for (; link != links.begin() && std::prev(link)->holder == parent; --link) {
    last_slot = std::max<int>({last_slot, std::prev(link)->first, std::prev(link)->second});
  }
  workspace_.spend(links.end() - link);

  slots_.assign(last_slot - parent + 1, -1);
  for (int member = 0; member < std::ssize(members_); ++member) {
    int slot = members_[member];
    while (slot > parent && instances[slot].parent != parent) slot = instances[slot].parent;
    if (slot <= parent || slot > last_slot) continue;
    if (std::exchange(slots_[slot - parent], member) >= 0) return false;
  }
  for (; link != end; ++link) {
    const Pair pair{slots_[link->first - parent], slots_[link->second - parent]};
    if (pair.first >= 0 && pair.second >= 0) pairs_.push_back(pair);
  }
  return true;
}

void Connector::plant_tree() {
  tree_.clear();
  for (int member = 0; member < std::ssize(members_); ++member) tree_.add(box_of(member), member);
}

// Each member's nearest few, but for those with another member in between (a Gabriel graph).
void Connector::pair_nearby() {
  const auto squared = [](Point a, Point b) {
    return std::int64_t{a.x - b.x} * (a.x - b.x) + std::int64_t{a.y - b.y} * (a.y - b.y);
  };
  constexpr int most = 6;
  std::array<BoxTree::Neighbour, most> nearest;
  std::array<Point, most> centres;
  for (int member = 0; member < std::ssize(members_); ++member) {
    std::int64_t work = 0;
    const int count =
        tree_.find(box_of(member), nearest, work, [&](int other) { return other != member; });
    workspace_.spend(work);
    const Point own = box_of(member).centre();
    for (int rank = 0; rank < count; ++rank) {
      const Point centre = centres[rank] = box_of(nearest[rank].item).centre();
      if (std::none_of(centres.begin(), centres.begin() + rank, [&](Point between) {
            return squared(own, between) + squared(between, centre) < squared(own, centre);
          })) {
        pairs_.emplace_back(std::minmax(member, nearest[rank].item));
      }
    }
  }
  std::sort(pairs_.begin(), pairs_.end());
  pairs_.erase(std::unique(pairs_.begin(), pairs_.end()), pairs_.end());
}

void Connector::join_pairs(Random& random, const Joiner& join) {
  random.shuffle(std::span(pairs_));
  for (const Pair& pair : pairs_) {
    if (joined_.find(pair.first) == joined_.find(pair.second)) {
      spare_.push_back(pair);
    } else if (join(members_[pair.first], members_[pair.second])) {
      joined_.join(pair.first, pair.second);
    }
  }
  pairs_.clear();
}

// Joins the groups that neighbours left apart, by the nearest pairs that have a way.
void Connector::join_stragglers(const Joiner& join) {
  tried_.clear();
  const auto nearest_to = [&](int member, auto accept) {
    std::array<BoxTree::Neighbour, 1> nearest;
    std::int64_t work = std::ssize(tried_);
    const int count = tree_.find(box_of(member), nearest, work, [&](int other) {
      return accept(joined_.find(other)) &&
             !std::binary_search(tried_.begin(), tried_.end(), Pair(std::minmax(member, other)));
    });
    workspace_.spend(work);
    return count == 0 ? -1 : nearest.front().item;
  };
  for (bool has_tried = true; has_tried && joined_.sets() > 1;) {
    has_tried = false;
    // The first member's group needs no turn: every other looks for it.
    for (int member = 1; member < std::ssize(members_) && joined_.sets() > 1; ++member) {
      const int own = joined_.find(member);
      const int other = own == 0 ? -1 : nearest_to(member, [&](int set) { return set != own; });
      if (other < 0) continue;
      const int closest = nearest_to(other, [&](int set) { return set == own; });
      has_tried = true;
      if (join(members_[closest], members_[other])) {
        joined_.join(own, other);
      } else {
        const Pair pair = std::minmax(closest, other);
        tried_.insert(std::lower_bound(tried_.begin(), tried_.end(), pair), pair);
      }
    }
  }
}

bool Connector::connect(std::span<const InstanceId> members, InstanceId parent, int loops,
                        Random& random, const Joiner& join) {
  members_ = members;
  joined_.reset(static_cast<int>(members.size()));
  pairs_.clear();
  spare_.clear();
  const bool has_slots = pair_slots(parent);
  if (!has_slots) {
    plant_tree();
    pair_nearby();
  }
  join_pairs(random, join);
  if (joined_.sets() > 1) {
    if (has_slots) plant_tree();
    join_stragglers(join);
  }
  for (const Pair& pair : spare_) {
    if (loops == 0) break;
    if (join(members_[pair.first], members_[pair.second])) --loops;
  }
  return joined_.sets() <= 1;
}

}  // namespace mapgen
