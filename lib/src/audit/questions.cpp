#include "audit/questions.hpp"

#include "language/load.hpp"

namespace mapgen {

Questions::Questions(const AuditOptions& options, const Plan* plan)
    : checklist_(plan != nullptr ? Checklist(*plan, options.allow.disconnected)
                                 : Checklist(options.allow.disconnected)) {
  for (const Check& check : options.legend_checks) checklist_.add(check);
  for (const std::string& text : options.expectations) {
    checklist_.add({compile_query(text, "--expect", plan)});
  }
  for (const std::string& text : options.stats) {
    stats_.push_back(compile_query(text, "--stat", plan));
    blank_.stats.push_back(stats_.back().text);
  }
  for (const Check& check : checklist_.checks()) {
    blank_.checks.push_back({check.expression.text, check.origin});
  }
  blank_.show = options.show;
  blank_.fail_fast = options.fail_fast;
  blank_.has_profile = options.profile;
  blank_.findings = blank_.no_findings();
}

void Questions::add_quest(const Quest& quest, const Waivers& waivers, Report& report) {
  checklist_.add_quest(quest, waivers);
  for (const Check& check : checklist_.checks().subspan(report.checks.size())) {
    report.checks.push_back({check.expression.text});
    report.findings.failed_by_check.push_back(0);
  }
}

}  // namespace mapgen
