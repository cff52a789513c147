#include "generate/routing/connector.hpp"

#include <algorithm>

namespace mapgen {

// False unless the parent's layout has slots, and each member is alone in one.
bool Connector::pair_slots(InstanceId parent) {
  const LayoutPlan* layout = workspace_.blueprint_of(parent).layout.get();
  if (layout == nullptr || layout->info->slot_size == nullptr) return false;
  const PodVector<Instance>& instances = workspace_.drawing.instances;
  const PodVector<SlotLink>& links = workspace_.slot_links;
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

void Connector::index_boxes() {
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

// A route's mirror image joins the images of its ends too.
bool Connector::join(Joiner& joiner, int first, int second, Need need) {
  const Mirrors& mirrors = workspace_.mirrors;
  if (need == Need::loop &&
      std::ranges::count(mirrored_pairs_, Pair(std::minmax(first, second))) > 0)
    return false;
  if (!joiner.join(members_[first], members_[second], need)) return false;
  joined_.join(first, second);
  for (const Flip flip : mirrors.flips()) {
    const auto image_of = [&](int member) {
      const InstanceId image = mirrors.image_of(members_[member], flip);
      const auto found = std::lower_bound(members_.begin(), members_.end(), image);
      return found != members_.end() && *found == image ? static_cast<int>(found - members_.begin())
                                                        : -1;
    };
    const Pair pair = std::minmax({image_of(first), image_of(second)});
    // An end outside the symmetric structure has no image for the route's image to reach.
    const auto is_mirrored = [&](int member) {
      return box_of(image_of(member)) == flip.of(box_of(member));
    };
    if (pair.first < 0 || !is_mirrored(first) || !is_mirrored(second)) continue;
    joined_.join(pair.first, pair.second);
    mirrored_pairs_.push_back(pair);
  }
  return true;
}

void Connector::join_pairs(Random& random, Joiner& joiner) {
  random.shuffle(std::span(pairs_));
  for (const Pair& pair : pairs_) {
    if (joined_.find(pair.first) == joined_.find(pair.second)) {
      spare_.push_back(pair);
    } else {
      join(joiner, pair.first, pair.second, Need::neighbours);
    }
  }
  pairs_.clear();
}

bool Connector::may_groups_meet(Joiner& joiner) {
  groups_at_.clear();
  for (int member = 0; member < std::ssize(members_); ++member) {
    places_.clear();
    joiner.list_places(member, places_);
    for (const int place : places_) groups_at_.emplace_back(place, joined_.find(member));
  }
  std::sort(groups_at_.begin(), groups_at_.end());
  return std::adjacent_find(groups_at_.begin(), groups_at_.end(), [](auto a, auto b) {
           return a.first == b.first && a.second != b.second;
         }) != groups_at_.end();
}

// Frozen: the loops come next, and must get the random numbers that they would if each pair had
// been tried.
void Connector::discard_draws_of_untried_pairs(Joiner& joiner) {
  auto tried = tried_.begin();
  for (int first = 0; first < std::ssize(members_); ++first) {
    const int own = joined_.find(first);
    std::int64_t discarded = 0;
    for (int second = first + 1; second < std::ssize(members_); ++second) {
      if (tried != tried_.end() && *tried == Pair{first, second}) {
        ++tried;
      } else if (joined_.find(second) != own) {
        joiner.discard_draws(members_[first], members_[second]);
        ++discarded;
      }
    }
    workspace_.spend(discarded);
  }
}

// Joins the groups that neighbours left apart, by the nearest pairs that have a way.
void Connector::join_remaining_groups(Joiner& joiner, bool has_loops) {
  tried_.clear();
  std::int64_t cost_of_looking = Shape{workspace_.map_box()}.words();
  for (int member = 0; member < std::ssize(members_); ++member) {
    cost_of_looking += 4 * box_of(member).area();
  }
  std::int64_t next_look = workspace_.work_done() + cost_of_looking;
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
      if (join(joiner, closest, other, Need::last_resort)) continue;
      const Pair pair = std::minmax(closest, other);
      tried_.insert(std::lower_bound(tried_.begin(), tried_.end(), pair), pair);
      if (workspace_.work_done() < next_look) continue;
      next_look = workspace_.work_done() + cost_of_looking;
      if (may_groups_meet(joiner)) continue;
      if (has_loops) discard_draws_of_untried_pairs(joiner);
      return;
    }
  }
}

bool Connector::connect(std::span<const InstanceId> members, InstanceId parent, int loops,
                        Random& random, Joiner& joiner) {
  members_ = members;
  joined_.reset(static_cast<int>(members.size()));
  pairs_.clear();
  spare_.clear();
  mirrored_pairs_.clear();
  const bool has_slots = pair_slots(parent);
  if (!has_slots) {
    index_boxes();
    pair_nearby();
  }
  join_pairs(random, joiner);
  if (joined_.sets() > 1) {
    if (has_slots) index_boxes();
    join_remaining_groups(joiner, loops > 0 && !spare_.empty());
  }
  for (const Pair& pair : spare_) {
    if (loops == 0) break;
    if (join(joiner, pair.first, pair.second, Need::loop)) --loops;
  }
  return joined_.sets() <= 1;
}

}  // namespace mapgen
