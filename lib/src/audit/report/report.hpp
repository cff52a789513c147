// What an audit found, as plain data. audit_seeds() and MapAudit fill a Report in, and the
// functions of report_formats.hpp write it out or read it back.
//
// Findings of neighbouring runs of seeds append to exactly those of the whole run. That one
// property makes a report the same for any number of threads, and lets shards merge byte for byte.
// So a report holds no time and nothing inexact, and all that any format shows must survive JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "audit/report/line_table.hpp"
#include "audit/report/quest_failure.hpp"
#include "audit/report/statistic.hpp"
#include "audit/seeds.hpp"
#include "language/plan.hpp"

namespace mapgen {

// A line of a definition that has a part in a failure.
struct BlamedLine {
  // "barrier", "pocket", "occurrence", "shortcut", "way", or "failure" for the line that could not
  // be carried out; or, of a QuestFailure, "event", "key" or "stop".
  std::string role;
  std::string structure;
  std::string file;
  int line = 0;
  // For a wall, the structure whose wall it is and the line that placed that. Empty for the root's.
  std::string holder;
  Origin holder_origin;
};

// A region that is cut off.
struct Pocket {
  Box box;
  int cells = 0;
  int thickness = 0;  // of the thinnest barrier between it and another region
};

// A tile that a failed check looked for, and that no longer shows.
struct PaintedOver {
  std::string name;  // as the check has it
  Point cell;
  std::string by;  // the tile that hid it there
  Origin origin;   // of that tile; no line for a map that was read
};

// The first place where a stamp shows that a failed check looked for. The picture marks it with
// '!'.
struct Occurrence {
  std::string name;
  Box box;  // it may reach past an edge that wraps
};

// A map, or a window on a large one, with the main region flooded if there is another.
struct FloodedPicture {
  Size map_size;
  Box window;
  std::vector<std::string> rows;
  bool shows_reach = false;  // the flood is instead where the walker of a quest can go
  bool shows_way = false;    // or a walk that a failed `not` says there should not be
};

// Why a map failed. Working this out is costly, so only the first failures have it.
struct Explanation {
  std::string error;                                       // why the seed gave no map
  std::vector<std::pair<std::string, Quantity>> measures;  // those in the failed expectations
  std::optional<Pocket> pocket;
  std::vector<BlamedLine> blame;
  int level = 0;  // of a stack, from 1: where the pocket and the picture are
  std::vector<PaintedOver> painted_over;
  std::optional<FloodedPicture> picture;
  std::optional<QuestFailure> quest;
  std::vector<std::string> undecided;  // the measures whose search passed its limits
  bool has_outside = false;            // a region is only the blanks around a map that was read
  std::optional<Occurrence> occurrence;
  std::vector<std::string> failed_parts;  // of each failed `A and B`, the first that fails
};

struct FailedMap {
  MapLabel map;
  std::vector<int> checks;  // indexes the report's
  // In a stack, the first level that fails each check; 0 for a check of the whole stack.
  std::vector<int> levels;
  std::optional<int> regions;  // empty if there is no map
  std::string reproduce;       // a shell command; empty for a map that was read
  Explanation explanation;
};

// What was found in some maps, taken in order.
struct Findings {
  // How many failures get an Explanation. Only the very first gets a picture.
  static constexpr std::size_t explained = 10;

  std::uint64_t checked = 0;
  std::uint64_t measured = 0;  // by the statistics: the same, but a stack counts as its levels
  std::uint64_t failed = 0;
  std::vector<std::uint64_t> failed_by_check;
  std::vector<FailedMap> failures;  // the first few
  std::vector<Statistic> stats;
  LineTable ungenerated;  // counts each seed with no map as an ended attempt of the line to blame
  LineTable profile;      // empty without --profile

  // Adds the maps that come after these, keeping at most `show` failures.
  void append(Findings later, std::uint64_t show);
};

// The result of auditing one definition, or one set of files.
struct Report {
  static constexpr std::uint64_t show_all = UINT64_MAX;

  struct NamedCheck {
    std::string name;
    Origin origin;  // no line unless a definition states it
  };

  // These stay empty for maps that were read.
  std::string definition;
  std::string fingerprint;
  Data params;
  SeedRange seeds;  // of all shards together
  std::optional<Shard> shard;

  std::uint64_t show = 0;
  bool fail_fast = false;
  bool has_profile = false;
  std::vector<NamedCheck> checks;  // in a Checklist's order
  std::vector<std::string> stats;

  bool complete = true;
  std::string error;  // why the audit could not be made; it then has no checks and no findings
  Findings findings;

  // The report of an audit that an error or Ctrl-C kept from starting. Without it, a file of
  // reports would show only the definitions that passed.
  static Report unchecked(std::string definition, SeedRange seeds, std::optional<Shard> shard,
                          std::uint64_t show, bool fail_fast, std::string error);

  bool is_of_seeds() const { return !seeds.empty(); }
  bool was_interrupted() const {
    return !complete && error.empty() && !(fail_fast && findings.failed > 0);
  }
  // False if no map came as far as that check, which must then not be shown as passed.
  bool ran_check(std::size_t index) const {
    return findings.checked > (index > 0 ? findings.failed_by_check[0] : 0);
  }
  // The seeds with no map, by line. Empty if a shard of an earlier release has not counted its own.
  std::vector<LineTable::Row> ungenerated_lines() const;
  // `generated` is left out unless a seed failed it.
  bool lists_check(std::size_t index) const { return index > 0 || findings.failed_by_check[0] > 0; }
  SeedRange own_seeds() const { return seeds.part(shard.value_or(Shard{})); }
  SeedRange remaining() const { return own_seeds().slice(findings.checked); }
  // Findings of no maps, with a place for each check and statistic.
  Findings no_findings() const;
};

}  // namespace mapgen
