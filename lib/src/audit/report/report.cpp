#include "audit/report/report.hpp"

namespace mapgen {

void Findings::append(Findings later, std::uint64_t show) {
  checked += later.checked;
  measured += later.measured;
  failed += later.failed;
  for (std::size_t index = 0; index < later.failed_by_check.size(); ++index) {
    failed_by_check[index] += later.failed_by_check[index];
  }
  for (std::size_t index = 0; index < later.stats.size(); ++index) {
    stats[index].append(later.stats[index]);
  }
  ungenerated.append(later.ungenerated);
  profile.append(later.profile);
  for (FailedMap& failure : later.failures) {
    if (failures.size() >= show) break;
    if (failures.size() >= explained) failure.explanation = {};
    if (!failures.empty()) failure.explanation.picture.reset();
    failures.push_back(std::move(failure));
  }
}

Report Report::unchecked(std::string definition, SeedRange seeds, std::optional<Shard> shard,
                         std::uint64_t show, bool fail_fast, std::string error) {
  return {.definition = std::move(definition),
          .seeds = std::move(seeds),
          .shard = shard,
          .show = show,
          .fail_fast = fail_fast,
          .complete = false,
          .error = std::move(error)};
}

std::vector<LineTable::Row> Report::ungenerated_lines() const {
  if (findings.ungenerated.total().ended_attempts != findings.failed_by_check[0]) return {};
  return findings.ungenerated.dearest_first();
}

Findings Report::no_findings() const {
  Findings none;
  none.failed_by_check.resize(checks.size());
  none.stats.resize(stats.size());
  return none;
}

}  // namespace mapgen
