#include "language/containment.hpp"

#include <set>

namespace mapgen {
namespace {

// The transitive closure of the types under the links, with the types themselves first.
std::vector<TypeId> closure(
    std::vector<TypeId> types,
    std::initializer_list<const std::vector<std::vector<TypeId>>*> all_links) {
  std::set<TypeId> seen(types.begin(), types.end());
  for (std::size_t index = 0; index < types.size(); ++index) {
    for (const auto* links : all_links) {
      for (const TypeId next : (*links)[types[index]]) {
        if (seen.insert(next).second) types.push_back(next);
      }
    }
  }
  return types;
}

}  // namespace

void Containment::reset(int type_count) {
  for (Links* links : {&options_, &held_, &names_, &answering_types_, &copies_})
    links->assign(type_count, {});
}

void Containment::add_name(TypeId type, TypeId name) {
  for (const TypeId choice : choices_of(type)) names_[choice].push_back(name);
  answering_types_[name].push_back(type);
}

void Containment::add_base(TypeId type, TypeId base) {
  add_name(type, base);
  copies_[base].push_back(type);
}

std::vector<TypeId> Containment::types_derived_from(std::span<const TypeId> bases) const {
  const std::vector<TypeId> all = closure({bases.begin(), bases.end()}, {&copies_});
  return {all.begin() + std::ssize(bases), all.end()};
}

std::vector<TypeId> Containment::types_answering_to(TypeId name) const {
  return closure({name}, {&options_, &answering_types_});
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
    std::vector<TypeId> pending = closure(types_answering_to(scope), {&names_});
    // The scope's own options are not inside it.
    std::erase_if(pending, [&](TypeId type) { return !options_[type].empty(); });
    work += std::ssize(held_) / 64;
    while (!pending.empty() && !reached[wanted]) {
      const TypeId next = pending.back();
      pending.pop_back();
      for (const std::vector<TypeId>* types : {&held_[next], &options_[next], &names_[next]}) {
        if (types == &names_[next] && !reached[next]) continue;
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
