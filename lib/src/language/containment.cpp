#include "language/containment.hpp"

#include <set>

namespace mapgen {

void Containment::reset(int type_count) {
  options_.assign(type_count, {});
  held_.assign(type_count, {});
}

void Containment::add(TypeId holder, TypeId held) {
  for (const TypeId choice : choices_of(holder)) {
    if (held_[choice].empty() || held_[choice].back() != held) held_[choice].push_back(held);
  }
}

std::vector<TypeId> Containment::choices_of(TypeId type) const {
  std::vector<TypeId> choices;
  std::set<TypeId> seen{type};
  for (std::vector<TypeId> pending{type}; !pending.empty();) {
    const TypeId next = pending.back();
    pending.pop_back();
    if (options_[next].empty()) choices.push_back(next);
    for (const TypeId option : options_[next]) {
      if (seen.insert(option).second) pending.push_back(option);
    }
  }
  return choices;
}

bool Containment::can_hold(TypeId scope, std::span<const TypeId> chain, std::int64_t& work) const {
  for (const TypeId wanted : chain) {
    std::vector<bool> reached(held_.size());
    std::vector<TypeId> pending = choices_of(scope);
    work += std::ssize(held_) / 64;
    while (!pending.empty() && !reached[wanted]) {
      const TypeId next = pending.back();
      pending.pop_back();
      for (const std::vector<TypeId>* types : {&held_[next], &options_[next]}) {
        work += 1 + std::ssize(*types);
        for (const TypeId type : *types) {
          if (!reached[type]) pending.push_back(type);
          reached[type] = true;
        }
      }
    }
    if (!reached[wanted]) return false;
    scope = wanted;
  }
  return true;
}

}  // namespace mapgen
