// What an audit asks, compiled once: the checks, the statistics, and how many failures to list.
//
// Seeds (seed_audit.hpp) and maps that were read (map_audit.hpp) are asked the same Questions and
// counted by the same record(), so that the two kinds of audit cannot drift apart. record() runs
// for every map, so it only counts; a failure is explained later, and only if it is among the first
// few.
#pragma once

#include <string>
#include <vector>

#include "audit/report/report.hpp"
#include "generate/verdict.hpp"

namespace mapgen {

struct AuditOptions {
  std::vector<std::string> expectations;  // besides a definition's own
  std::vector<std::string> stats;
  Waivers allow;            // besides those of a definition or a map
  std::uint64_t show = 10;  // or Report::show_all
  bool fail_fast = false;
  bool profile = false;
  std::vector<Check> legend_checks;  // the `expect` lines of --legend
};

// Calls measure(index, level_label) for each of `count` statistics, on the map that was just judged
// or on each of its levels. level_label() is label() with the level. The judge is left as it was.
template <typename Label, typename Measure>
void measure_levels(Judge& judge, std::size_t count, Label label, Measure measure) {
  if (count == 0 || judge.measures() == nullptr) return;
  const int levels = judge.level_count();
  const int first_failed = judge.level_index();
  for (int level = std::min(levels, 1); level <= levels; ++level) {
    if (level > 0) judge.look_at_level(level - 1);
    for (std::size_t index = 0; index < count; ++index) {
      measure(index, [&] {
        MapLabel map = label();
        if (level > 0) map.level = level;
        return map;
      });
    }
  }
  if (levels > 0) judge.look_at_level(first_failed);
}

// What an audit asks of each map. The threads of a sweep share one.
class Questions {
 public:
  // `plan` is null for maps that are read. Throws an Error if an expression is wrong.
  Questions(const AuditOptions& options, const Plan* plan);

  // Adds the checks of a read map's quest, here and to the report. Maps are read on one thread.
  void add_quest(const Quest& quest, const Waivers& waivers, Report& report);
  // Takes a read map's waivers, on that same thread.
  void waive(const Waivers& waivers) { checklist_.waive(waivers); }

  const Checklist& checklist() const { return checklist_; }
  const std::vector<Expression>& stats() const { return stats_; }
  // A report that names the checks and statistics, and has found nothing yet.
  const Report& blank_report() const { return blank_; }

  // Counts a map that has just been judged. label() gives its MapLabel, and is seldom called.
  // Returns its entry if it is listed among the failures.
  template <typename Label>
  FailedMap* record(std::span<const int> failed, Judge& judge, Findings& findings,
                    Label label) const {
    ++findings.checked;
    findings.measured += std::max(judge.level_count(), 1);
    measure_levels(judge, stats_.size(), label, [&](std::size_t stat, auto level_label) {
      const Quantity value = stats_[stat].evaluate(*judge.measures());
      if (value) findings.stats[stat].add(*value, level_label);
    });
    if (failed.empty()) return nullptr;
    ++findings.failed;
    for (const int check : failed) ++findings.failed_by_check[check];
    if (findings.failures.size() >= blank_.show) return nullptr;
    FailedMap& failure = findings.failures.emplace_back();
    failure.map = label();
    failure.checks.assign(failed.begin(), failed.end());
    failure.levels.assign(judge.failed_levels().begin(), judge.failed_levels().end());
    if (judge.measures() != nullptr) failure.regions = judge.measures()->regions();
    return &failure;
  }

 private:
  Checklist checklist_;
  std::vector<Expression> stats_;
  Report blank_;
};

}  // namespace mapgen
