// `mapgen find`: a sweep that keeps the seeds whose maps meet conditions, or hold a fragment.
//
// Conditions are measured on the Drawing, and cells are laid out only for a seed that has met them
// all and still has a fragment to match.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "audit/search/fragment.hpp"
#include "audit/sweep.hpp"
#include "language/plan.hpp"

namespace mapgen {

// A map matches if it meets all of these. A seed that gives no map matches nothing.
struct SeedSearch {
  std::vector<Expression> conditions;
  std::optional<Fragment> fragment;
  std::uint64_t limit = UINT64_MAX;  // from 1
};

struct SearchResult {
  std::uint64_t searched = 0;  // the first so many seeds of the range
  std::uint64_t found = 0;
  std::uint64_t ungenerated = 0;  // searched seeds that gave no map
  std::uint64_t undecided = 0;  // and those that might match, but for the limit on a quest's search
};

// The tiles that the plan's maps can show. All seeds have the same, so any `seed` will do.
std::vector<Tile> legend_of(const Plan& plan, std::uint64_t seed);

// Hands the matching seeds to `take`, lowest first and a few at a time.
SearchResult search_seeds(const Plan& plan, const SeedRange& seeds, const SeedSearch& search,
                          const std::function<void(std::span<const std::uint64_t>)>& take,
                          const SweepControl& control = {});

}  // namespace mapgen
