#include "io/report_output.hpp"

#include <utility>

#include "audit/report/report_formats.hpp"
#include "base/text.hpp"

namespace mapgen {

void ReportOutput::open(Console& console) {
  console_ = &console;
  color_ = console.colors(destination_.emplace(options_.path()));
}

void ReportOutput::add(Report report) {
  has_failure_ = has_failure_ || report.findings.failed > 0;
  has_error_ = has_error_ || !report.error.empty();
  // The report goes to a file, so repeat the verdict for the job's log.
  if (report.findings.failed > 0 && destination_->is_file())
    console_->note(verdict_text(report) + "; see " + printable(options_.path()));
  if (options_.format() == "text") {
    held_text_ += (added_ > 0 ? "\n" : "") + text_report(report, color_);
    if (added_ > 0 || report.error.empty() || destination_->is_file()) {
      destination_->write(std::exchange(held_text_, ""));
    }
  }
  if (options_.format() == "json") destination_->write(json_report(report));
  if (options_.format() == "junit") suites_.push_back(std::move(report));
  ++added_;
}

Exit ReportOutput::finish() {
  if (!suites_.empty()) destination_->write(junit_report(suites_));
  if (added_ > 0) destination_->finish();
  return has_error_ ? Exit::error : has_failure_ ? Exit::failed : Exit::done;
}

}  // namespace mapgen
