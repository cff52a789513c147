#include "api/definition.hpp"
#include "api/guard.hpp"
#include "audit/report/report_formats.hpp"
#include "audit/seed_audit.hpp"

struct mapgen_report {
  mapgen::AuditOptions options;
  mapgen::SweepControl control;

  // The latest audit, and all that it takes to resume it.
  std::shared_ptr<const mapgen::Plan> plan;
  mapgen::LoadOptions load_options;
  mapgen::AuditOptions asked;
  mapgen::Report result;

  std::optional<mapgen_findings> findings;
  // What the findings point to.
  std::vector<std::uint64_t> seeds;
  std::string text;
  std::string json;
  std::string junit;
  std::string message;
};

namespace mapgen::api {
namespace {

mapgen_status publish(mapgen_report& report) {
  const Report& result = report.result;
  report.seeds.clear();
  for (const FailedMap& failure : result.findings.failures) {
    report.seeds.push_back(parse_seed(*failure.map.seed).number);
  }
  report.text = text_report(result);
  report.json = json_report(result);
  report.junit = junit_report({&result, 1});
  report.findings = {.checked = result.findings.checked,
                     .failed = result.findings.failed,
                     .seed_count = static_cast<int>(report.seeds.size()),
                     .seeds = report.seeds.data(),
                     .text = report.text.c_str(),
                     .json = report.json.c_str(),
                     .junit = report.junit.c_str(),
                     .remaining = result.remaining().size()};
  return result.complete && result.findings.failed == 0 ? MAPGEN_OK : MAPGEN_FAILED;
}

// Judges some seeds, after those that `earlier` counts.
Report sweep_on(const mapgen_report& report, const SeedRange& seeds,
                const mapgen::Findings& earlier, int threads) {
  if (threads < 0 || threads > 1024) throw Error("threads are from 0 to 1024");
  AuditOptions options = report.asked;
  options.show -= earlier.failures.size();
  const auto proceed = [&](std::uint64_t done) {
    return report.control.proceed(earlier.checked + done);
  };
  return audit_seeds({*report.plan, report.plan->name, report.load_options}, seeds, std::nullopt,
                     options, {threads, proceed});
}

// seeds() gives the SeedRange, and may throw.
template <typename Seeds>
mapgen_status start_audit(mapgen_report* report, const mapgen_definition* definition, int threads,
                          Seeds seeds) {
  return guard(report, [&](mapgen_report& self) {
    self.findings.reset();
    self.plan = plan_of(definition);
    self.load_options = definition->recipe.options;
    self.asked = self.options;
    // Checked here, as the audit's own message would name a command-line option.
    for (const std::string& text : self.asked.expectations)
      compile_query(text, "expectation", self.plan.get());
    for (const std::string& text : self.asked.stats)
      compile_query(text, "statistic", self.plan.get());
    self.result = sweep_on(self, seeds(), {}, threads);
    return publish(self);
  });
}

mapgen_status add_to(std::vector<std::string> AuditOptions::* list, mapgen_report* report,
                     const char* expression) {
  return guard(report, [&](mapgen_report& self) {
    (self.options.*list).emplace_back(required(expression, "the expression"));
    return MAPGEN_OK;
  });
}

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

mapgen_report* mapgen_report_new() { return new (std::nothrow) mapgen_report; }
void mapgen_report_free(mapgen_report* report) { delete report; }
const char* mapgen_report_message(const mapgen_report* report) { return message_of(report); }

mapgen_status mapgen_add_expectation(mapgen_report* report, const char* expression) {
  return add_to(&mapgen::AuditOptions::expectations, report, expression);
}

mapgen_status mapgen_add_statistic(mapgen_report* report, const char* expression) {
  return add_to(&mapgen::AuditOptions::stats, report, expression);
}

mapgen_status mapgen_set_profile(mapgen_report* report, int is_wanted) {
  return guard(report, [&](mapgen_report& self) {
    self.options.profile = is_wanted != 0;
    return MAPGEN_OK;
  });
}

mapgen_status mapgen_set_progress(mapgen_report* report, int (*proceed)(void*, uint64_t),
                                  void* context) {
  return guard(report, [&](mapgen_report& self) {
    self.control.proceed = [=](uint64_t done) {
      return proceed == nullptr || proceed(context, done) != 0;
    };
    return MAPGEN_OK;
  });
}

mapgen_status mapgen_audit(mapgen_report* report, const mapgen_definition* definition,
                           uint64_t first, uint64_t last, int threads) {
  return start_audit(report, definition, threads, [&] {
    if (first > last) throw mapgen::Error("the first seed is past the last");
    return mapgen::SeedRange(first, last);
  });
}

mapgen_status mapgen_audit_text(mapgen_report* report, const mapgen_definition* definition,
                                const char* seeds, int threads) {
  return start_audit(report, definition, threads, [&] {
    return mapgen::SeedRange::parse(required(seeds, "the list of seeds"));
  });
}

mapgen_status mapgen_resume_audit(mapgen_report* report, int threads) {
  return guard(report, [&](mapgen_report& self) {
    mapgen::Report& result = self.result;
    if (!self.findings || result.complete) throw mapgen::Error("no audit was stopped");
    mapgen::Report rest = sweep_on(self, result.remaining(), result.findings, threads);
    self.findings.reset();
    result.findings.append(std::move(rest.findings), result.show);
    result.complete = rest.complete;
    return publish(self);
  });
}

const mapgen_findings* mapgen_report_findings(const mapgen_report* report) {
  return report != nullptr && report->findings ? &*report->findings : nullptr;
}
