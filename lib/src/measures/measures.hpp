#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "grid/regions.hpp"
#include "measures/expression.hpp"
#include "measures/necessity.hpp"
#include "measures/occurrences.hpp"
#include "measures/reachability.hpp"

// The numbers that `ensure`, `expect`, --stat and --where can ask of a map.
//
// A measure is a row of measure_table(): a name, its arguments and options, a line of help and a
// function. The checker, the help text and the editors all read that table. A function sees the map
// only through a MapView, so it serves generated maps and read ones alike, and it keeps its buffers
// in Measures, which remembers each answer until the next map.
namespace mapgen {

// Measures one map at a time: lazily, and once each. Reuse one, and it allocates nothing.
class Measures {
 public:
  // Forgets the last map. The views, and each measure's arguments, must last until the next reset.
  // If the map is a level, `stack` is all the levels, which the measures of a quest are about.
  void reset(MapView& view, Stack stack = {});
  MapView& view() const { return *view_; }
  Stack stack() const { return stack_.empty() ? std::span(&view_, 1) : stack_; }

  Quantity measure(const MeasureCall& call);
  // Whether the measure is undefined because its search passed a limit.
  bool is_undecided(const MeasureCall& call);
  // The steps that the searches of quests took since the last call.
  std::int64_t take_work();

  // With portals joining them; and without.
  int regions();
  int regions_on_foot();
  Occurrences& occurrences() { return occurrences_; }
  Reachability& reachability() { return reachability_; }
  // Set up for the stack with those matches blocked. Null if there is no quest.
  Proof* proof(std::span<const Reference> without);
  Quantity needed(const MeasureCall& call);
  // Follows a 0 from needed(): a way to win without one of the matches.
  Loss explain_needless(const MeasureCall& call);

 private:
  struct Answer {
    MeasureCall call;
    Quantity value;
  };

  void choose_proof();

  MapView* view_ = nullptr;
  Stack stack_;
  std::optional<int> region_count_;
  std::vector<Answer> answers_;
  Regions regions_;
  TopDownMoves moves_;
  Necessity necessity_;
  Occurrences occurrences_;
  Reachability reachability_;
  std::unique_ptr<Proof> proof_;  // made when first needed
  bool proof_has_gravity_ = false;
  std::optional<std::span<const Reference>> proof_without_;  // empty until it has this map
};

enum class MeasureArguments : std::uint8_t { none, tile, reference, two_references };

// How a measure walks, which decides its options: `without` for both, and `width` for the first.
enum class Walker : std::uint8_t { none, ignores_rules, plays_quest };

struct MeasureInfo {
  std::string_view name;
  MeasureArguments arguments;
  std::string_view summary;
  Quantity (*compute)(Measures& measures, const MeasureCall& call);
  Walker walker = Walker::none;
  bool looks_for_stamp = false;  // of the structure that it names, and not for copies of that

  int argument_count() const {
    return arguments == MeasureArguments::none             ? 0
           : arguments == MeasureArguments::two_references ? 2
                                                           : 1;
  }
};

std::span<const MeasureInfo> measure_table();
// The row of that name, or -1.
int measure_row(std::string_view name);

}  // namespace mapgen
