#include "drawing/matches.hpp"

#include <algorithm>

namespace mapgen {
namespace {

// Whether the instance is inside the scope, with ancestors that match `outer` in order.
bool lies_within(const Drawing& drawing, const Instance& instance, std::span<const TypeId> outer,
                 InstanceId scope, std::int64_t& work) {
  InstanceId ancestor = instance.parent;
  for (; ancestor > scope; ancestor = drawing.instances[ancestor].parent, ++work) {
    if (!outer.empty() && drawing.answers_to(drawing.instances[ancestor], outer.back())) {
      outer = outer.first(outer.size() - 1);
    }
  }
  return ancestor == scope && outer.empty();
}

}  // namespace

std::span<const InstanceId> Matches::find(const Drawing& drawing, const Reference& reference,
                                          InstanceId scope, std::int64_t& work) {
  const std::span<const TypeId> outer(reference.types.data(), reference.types.size() - 1);
  const TypeId wanted = reference.types.back();
  if (reference.from_root) scope = root_instance;
  const auto consider = [&](InstanceId index) {
    const Instance& instance = drawing.instances[index];
    if (drawing.answers_to(instance, wanted) && (!instance.is_hidden || sees_hidden) &&
        lies_within(drawing, instance, outer, scope, work)) {
      found_.push_back(index);
    }
  };

  const auto count = static_cast<int>(drawing.instances.size());
  if (std::exchange(renamings_seen_, drawing.renamings) != drawing.renamings &&
      std::any_of(reference.types.begin(), reference.types.end(),
                  [&](TypeId type) { return drawing.catalog.types[type].is_given; })) {
    scope_ = no_instance;
  }
  if (scope != scope_) {
    scope_ = scope;
    found_.clear();
    instances_seen_ = scope + 1;
    // Few later instances lie inside an old scope, so walk its children instead of scanning them
    // all.
    constexpr int longest_scan = 128;
    if (scope > 0 && count - scope > longest_scan) {
      for (pending_.assign(1, scope); !pending_.empty();) {
        InstanceId child = drawing.instances[pending_.back()].last_child;
        for (pending_.pop_back(); child >= 0; child = drawing.instances[child].previous_sibling) {
          consider(child);
          pending_.push_back(child);
          ++work;
        }
      }
      std::sort(found_.begin(), found_.end());
      instances_seen_ = count;
    }
  }
  work += count - instances_seen_;
  for (int index = instances_seen_; index < count; ++index) consider(InstanceId(index));
  instances_seen_ = count;
  return found_;
}

void Matches::take_back(int instances_kept) {
  if (scope_ >= instances_kept) {
    scope_ = no_instance;
    return;
  }
  while (!found_.empty() && found_.back() >= instances_kept) found_.pop_back();
  instances_seen_ = std::min(instances_seen_, instances_kept);
}

}  // namespace mapgen
