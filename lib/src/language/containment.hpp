#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/indexes.hpp"

namespace mapgen {

// Which types of structure a copy of each type may come to hold, on any seed and with any params.
class Containment {
 public:
  void reset(int type_count);
  void add_option(TypeId one_of, TypeId option) { options_[one_of].push_back(option); }
  // Notes that `holder` can hold `held`. Every add_option() must come first, and form no cycle.
  void add(TypeId holder, TypeId held);

  // For `as`: some copies of `type` are also matches of `name`.
  void add_name(TypeId type, TypeId name);
  // For `like`: all copies of `type` are also matches of `base`.
  void add_base(TypeId type, TypeId base);
  // The types that are `like` any of `bases`, directly or not, without the bases themselves.
  std::vector<TypeId> types_derived_from(std::span<const TypeId> bases) const;
  // The types whose copies can be matches of this name.
  std::vector<TypeId> types_answering_to(TypeId name) const;
  // The types that a copy of this one can turn out to be: itself, unless it is a one_of.
  std::vector<TypeId> choices_of(TypeId type) const;
  // Whether a `scope` can hold each of `chain` within the one before. Adds its steps to `work`.
  bool can_hold(TypeId scope, std::span<const TypeId> chain, std::int64_t& work) const;

 private:
  using Links = std::vector<std::vector<TypeId>>;  // for each type

  Links options_;
  Links held_;
  Links names_;
  Links answering_types_;
  Links copies_;
};

}  // namespace mapgen
