#include <utility>

#include "audit/read/report_json.hpp"
#include "audit/report/report_formats.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "generate/verdict.hpp"

namespace mapgen {
namespace {

using namespace report_json;

FailedMap read_failure(const Fields& fields, const Report& report) {
  FailedMap failure{fields.label("")};
  for (const std::string& name : fields.texts("checks")) {
    const auto check = std::ranges::find(report.checks, name, &Report::NamedCheck::name);
    if (check == report.checks.end()) Fields::refuse("checks");
    failure.checks.push_back(static_cast<int>(check - report.checks.begin()));
  }
  if (fields.has("levels")) {
    const Json& levels = fields.list("levels");
    const auto is_level = [](const Json& level) {
      return level.is_number_unsigned() && level <= INT32_MAX;
    };
    if (levels.size() != failure.checks.size() || !std::ranges::all_of(levels, is_level))
      Fields::refuse("levels");
    failure.levels = levels.get<std::vector<int>>();
  }
  if (fields.has("regions")) failure.regions = fields.bounded_int("regions");
  failure.reproduce = fields.text_or_empty("reproduce");
  failure.explanation = read_explanation(fields);
  return failure;
}

Statistic read_statistic(const Fields& fields, std::uint64_t checked) {
  const std::uint64_t count = fields.count("count", checked);
  if (count == 0) return {};
  std::vector<Statistic::Bin> bins;
  std::uint64_t unbinned = count;
  for (const Json& entry : fields.list("histogram")) {
    const Fields bin(entry);
    bins.push_back({bin.integer("from"), bin.integer("to"), bin.count("count", unbinned)});
    unbinned -= bins.back().count;
  }
  if (unbinned > 0) Fields::refuse("histogram");
  const std::optional<WideSum> sum = WideSum::parse(fields.text("sum"));
  if (!sum) Fields::refuse("sum");
  return {{fields.integer("min"), fields.label("min_")},
          {fields.integer("max"), fields.label("max_")},
          *sum,
          bins};
}

Data read_params(const Json& params) {
  Data data;
  const Fields fields(params);
  for (const auto& entry : params.items()) {
    const std::string& name = entry.key();
    if (entry.value().is_number_float()) {
      data.emplace_back(name, entry.value().get<double>());
    } else if (entry.value().is_number()) {
      data.emplace_back(name, fields.integer(name));
    } else {
      data.emplace_back(name, fields.text(name));
    }
  }
  return data;
}

void read_line(const Fields& row, LineCost cost, LineTable& table) {
  const std::vector<std::string> names = row.texts("names");
  if (names.empty()) Fields::refuse("names");
  for (const std::string& name : names) table.add(row.origin(), name, std::exchange(cost, {}));
}

void read_profile(const Json& rows, LineTable& profile) {
  for (const Json& entry : rows) {
    const Fields row(entry);
    read_line(row,
              {row.count("work"), row.count("runs"), row.count("failed_runs"),
               row.count("ended_attempts")},
              profile);
  }
}

void read_findings(const Fields& fields, Report& report) {
  Findings& findings = report.findings;
  findings.checked = fields.count("checked");
  findings.measured =
      fields.has("levels_checked") ? fields.count("levels_checked") : findings.checked;
  if (findings.measured < findings.checked) Fields::refuse("levels_checked");
  findings.failed = fields.count("failed", findings.checked);
  report.checks = {{std::string(Checklist::generated_name)}};
  findings.failed_by_check = {0};
  for (const Json& entry : fields.list("checks")) {
    const Fields check(entry);
    if (check.text("check") != report.checks.back().name) {
      report.checks.push_back({check.text("check")});
      findings.failed_by_check.push_back(0);
    }
    if (check.has("line"))
      report.checks.back().origin = {check.text("file"), check.bounded_int("line")};
    findings.failed_by_check.back() = check.count("failed", findings.failed);
    if (!check.has("lines")) continue;
    for (const Json& line : check.list("lines")) {
      const Fields row(line);
      read_line(row, {.ended_attempts = row.count("failed", findings.failed)},
                findings.ungenerated);
    }
  }
  for (const Json& entry : fields.list("failures")) {
    findings.failures.push_back(read_failure(Fields(entry), report));
  }
  if (findings.failures.size() != std::min(findings.failed, report.show))
    Fields::refuse("failures");
  for (const Json& entry : fields.list("stats")) {
    report.stats.push_back(Fields(entry).text("stat"));
    findings.stats.push_back(read_statistic(Fields(entry), findings.measured));
  }
}

// Refuses a report whose counts for each check do not account for all of its failed maps.
void check_counts(const Findings& findings) {
  std::vector<std::uint64_t> unlisted = findings.failed_by_check;
  for (const FailedMap& failure : findings.failures) {
    if (failure.checks.empty()) Fields::refuse("checks");
    for (const int check : failure.checks) {
      if (unlisted[check]-- == 0) Fields::refuse("checks");
    }
  }
  std::uint64_t unexplained = findings.failed;
  for (const std::uint64_t count : findings.failed_by_check) {
    unexplained -= std::min(unexplained, count);
  }
  if (unexplained > 0) Fields::refuse("checks");
}

// Refuses a report that names a seed it did not check, or lists failures out of seed order.
void check_seeds(const Report& report) {
  const SeedRange checked = report.own_seeds().slice(0, report.findings.checked);
  const auto number_of = [&](const MapLabel& map) {
    if (!map.seed) Fields::refuse("seed");
    const ParsedSeed seed = parse_seed(*map.seed);
    if (seed.hashed || !checked.contains(seed.number)) {
      throw Error(
          "it names seed " + in_quotes(*map.seed) + ", which is outside " +
          (report.shard ? "its shard, " + report.shard->text() : "the seeds that it checked"));
    }
    return seed.number;
  };
  std::optional<std::uint64_t> previous;
  for (const FailedMap& failure : report.findings.failures) {
    const std::uint64_t seed = number_of(failure.map);
    if (previous && seed <= *previous) Fields::refuse("failures");
    previous = seed;
  }
  for (const Statistic& stat : report.findings.stats) {
    if (stat.count() == 0) continue;
    number_of(stat.min().map);
    number_of(stat.max().map);
  }
}

Report read_report(const Json& json) {
  const Fields fields(json);
  if (!fields.has("format") || json["format"] != "mapgen-audit") {
    throw Error("this is not a report of `mapgen audit -f json`");
  }
  if (fields.count("version") != 1)
    throw Error("this report is of a version that needs a newer mapgen");
  Report report;
  report.definition = fields.text_or_empty("definition");
  report.fingerprint = fields.text_or_empty("fingerprint");
  report.params = read_params(fields.object("params"));
  if (fields.has("seeds")) report.seeds = SeedRange::parse(fields.text("seeds"));
  if (fields.has("shard")) report.shard = Shard::parse(fields.text("shard"));
  report.show =
      fields.has("show") && json["show"] == "all" ? Report::show_all : fields.count("show");
  report.fail_fast = fields.flag("fail_fast");
  report.complete = fields.flag("complete");
  report.error = fields.text_or_empty("error");
  if (report.complete && !report.error.empty()) Fields::refuse("complete");
  read_findings(fields, report);
  report.has_profile = fields.has("profile");
  if (report.has_profile) read_profile(fields.list("profile"), report.findings.profile);
  if (report.is_of_seeds() && report.complete &&
      report.findings.checked != report.own_seeds().size()) {
    throw Error("it claims to be complete, but 'checked' is not its number of seeds");
  }
  check_counts(report.findings);
  if (report.is_of_seeds()) check_seeds(report);
  return report;
}

// The text up to the bracket that closes the first. From a stream, nlohmann/json has no limit on
// depth, so a file of opening brackets would fill the memory.
std::string take_value(std::istream& stream) {
  std::string text;
  int depth = 0;
  bool in_string = false;
  for (char byte = 0; stream.get(byte);) {
    text += byte;
    if (in_string && byte == '\\' && stream.get(byte)) {
      text += byte;
    } else if (byte == '"') {
      in_string = !in_string;
    } else if (!in_string && (byte == '{' || byte == '[')) {
      if (++depth > limits::nesting) throw Error("its nesting is past the limit of 64");
    } else if (!in_string && (byte == '}' || byte == ']') && --depth <= 0) {
      break;
    }
  }
  return text;
}

}  // namespace

std::vector<Report> read_json_reports(std::istream& stream, const std::string& name) {
  std::vector<Report> reports;
  try {
    while ((stream >> std::ws).peek() != std::istream::traits_type::eof()) {
      reports.push_back(read_report(Json::parse(take_value(stream))));
    }
    if (reports.empty()) throw Error("there is no report in it");
  } catch (const Json::exception&) {
    throw Error(printable(name) + ": this is not a whole report of `mapgen audit -f json`");
  } catch (const Error& error) {
    throw Error(printable(name) + ": " + error.what());
  }
  return reports;
}

}  // namespace mapgen
