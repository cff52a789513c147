// What an edit did: two definitions run over the same seeds, and compared seed by seed.
//
// compare_seeds() is a sweep, like an audit, so its result is the same for any number of threads.
// Each side is judged by its own checks. A map counts as changed if anything that a game can read
// from it differs, and not only its picture, since "nothing changed" is what people act on.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "audit/compare/map_difference.hpp"
#include "audit/questions.hpp"
#include "audit/sweep.hpp"

namespace mapgen {

// The old one, and then the new.
template <typename Value>
using OldAndNew = std::array<Value, 2>;

// Seeds that fail on one side alone.
struct ChangedVerdicts {
  struct Seed {
    std::uint64_t number = 0;
    std::vector<std::string> checks;  // that it fails there
  };
  std::uint64_t count = 0;
  std::vector<Seed> listed;  // the first few
};

struct Comparison {
  struct Side {
    std::string definition;
    std::uint64_t failed = 0;
    std::uint64_t measured = 0;  // seeds, or their levels
    ChangedVerdicts fails_alone;
    // A statistic is empty if it names something that only the other side has.
    std::vector<std::optional<Statistic>> stats;
  };
  struct FirstChange {
    std::uint64_t seed = 0;
    int level = 0;                  // from 1: the first that differs, in a stack
    std::string what;               // as first_difference() says, "generated" or "levels"
    OldAndNew<std::string> errors;  // why a side gave no map
    PairPicture picture;            // of no cells unless `what` is "tiles"
  };

  SeedRange seeds;
  std::vector<std::string> stats;
  std::uint64_t checked = 0;
  std::uint64_t changed = 0;
  std::uint64_t changed_unseen = 0;  // those of them whose cells all show the same tiles
  OldAndNew<Side> sides;
  std::optional<FirstChange> first;

  bool complete() const { return checked == seeds.size(); }
  const ChangedVerdicts& newly_passing() const { return sides[0].fails_alone; }
  const ChangedVerdicts& newly_failing() const { return sides[1].fails_alone; }
  bool differs() const { return changed + newly_passing().count + newly_failing().count > 0; }
};

// Throws an Error if an expectation is wrong for either side, or a statistic for both.
Comparison compare_seeds(const Plan& old_plan, const Plan& new_plan, const SeedRange& seeds,
                         const AuditOptions& options, const SweepControl& control = {});

std::string comparison_text(const Comparison& comparison, bool color = false);
// One line, as docs/schemas/diff.schema.json describes.
std::string comparison_json(const Comparison& comparison);

}  // namespace mapgen
