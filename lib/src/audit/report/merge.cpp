#include "audit/report/merge.hpp"

#include <map>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

using Group = std::vector<ShardReport*>;

Shard shard_of(const ShardReport* part) { return part->report.shard.value_or(Shard{}); }

// What keeps two reports from being shards of one audit, or null.
const char* difference(const Report& a, const Report& b) {
  const auto name = &Report::NamedCheck::name;
  if (a.params != b.params) return "params (--set)";
  if (a.fingerprint != b.fingerprint) return "definitions, or --size or --root";
  if (a.seeds != b.seeds) return "--seeds";
  if (a.shard.value_or(Shard{}).count != b.shard.value_or(Shard{}).count)
    return "numbers of shards";
  if (!std::ranges::equal(a.checks, b.checks, {}, name, name)) return "checks";
  if (a.stats != b.stats) return "--stat";
  if (a.show != b.show) return "--show";
  if (a.fail_fast != b.fail_fast) return "--fail-fast";
  if (a.has_profile != b.has_profile) return "--profile";
  return nullptr;
}

void check_each(const Group& group) {
  const ShardReport* previous = nullptr;
  for (const ShardReport* part : group) {
    const std::string file = printable(part->file);
    if (!part->report.is_of_seeds() && group.size() > 1) {
      throw Error(file + " is an audit of --maps, which has no shards");
    }
    if (!part->report.complete) {
      throw Error(file + " is incomplete: it stopped after " +
                  std::to_string(part->report.findings.checked) +
                  " maps. Run it again, to its end");
    }
    if (previous != nullptr) {
      const std::string both = printable(previous->file) + " and " + file;
      if (const char* what = difference(previous->report, part->report)) {
        throw Error(both + " are from different audits: they have different " + what);
      }
      if (shard_of(previous) == shard_of(part)) {
        throw Error("shard " + shard_of(part).text() + " is repeated, in " + both);
      }
    }
    previous = part;
  }
}

// `other` is a report of another definition, if there is one.
void check_none_missing(const Group& group, const ShardReport* other) {
  const int count = shard_of(group.front()).count;
  if (std::ssize(group) == count) return;
  std::vector<SeedRange::Span> gaps;
  std::uint64_t next = 1;
  for (const ShardReport* part : group) {
    const std::uint64_t number = shard_of(part).number;
    if (number > next) gaps.push_back({next, number - 1});
    next = number + 1;
  }
  if (next <= std::uint64_t(count)) gaps.push_back({next, std::uint64_t(count)});
  const SeedRange missing(gaps);
  std::string message = (missing.size() == 1 ? "shard " : "shards ") + missing.text() + " of " +
                        std::to_string(count) + (missing.size() == 1 ? " is" : " are") +
                        " missing for " + in_quotes(group.front()->report.definition);
  if (other != nullptr) {
    message += "; " + printable(other->file) + " has a report of a different definition, " +
               in_quotes(other->report.definition);
  }
  throw Error(message);
}

// A shard that could not be audited leaves its whole definition unjudged.
const ShardReport* first_in_error(const Group& group) {
  const auto found = std::ranges::find_if(
      group, [](const ShardReport* part) { return !part->report.error.empty(); });
  return found == group.end() ? nullptr : *found;
}

Report join(const Group& group) {
  if (const ShardReport* broken = first_in_error(group)) {
    const Report& part = broken->report;
    return Report::unchecked(part.definition, part.seeds, std::nullopt, part.show, part.fail_fast,
                             part.error);
  }
  Report whole = std::move(group.front()->report);
  whole.shard.reset();
  for (ShardReport* part : std::span(group).subspan(1)) {
    if (whole.fail_fast && whole.findings.failed > 0) break;
    whole.findings.append(std::move(part->report.findings), whole.show);
  }
  whole.complete = whole.remaining().empty();
  return whole;
}

}  // namespace

std::vector<Report> merge_shards(std::vector<ShardReport> shards) {
  std::map<std::string, Group> by_definition;
  for (ShardReport& part : shards) by_definition[part.report.definition].push_back(&part);
  std::vector<Group> groups;
  for (auto& entry : by_definition) {
    Group& group = groups.emplace_back(std::move(entry.second));
    std::ranges::sort(
        group, {}, [](const ShardReport* part) { return std::pair(shard_of(part).number, part); });
    if (first_in_error(group) == nullptr) check_each(group);
  }
  // The first shard's file has the definitions in the order in which they were audited.
  std::ranges::sort(groups, {}, [](const Group& group) { return group.front(); });
  for (const Group& group : groups) {
    if (first_in_error(group) != nullptr) continue;
    const Group& another = &group == &groups.front() ? groups.back() : groups.front();
    check_none_missing(group, &another == &group ? nullptr : another.front());
  }
  std::vector<Report> reports;
  reports.reserve(groups.size());
  for (const Group& group : groups) reports.push_back(join(group));
  return reports;
}

}  // namespace mapgen
