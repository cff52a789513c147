#include "io/report_output.hpp"

#include <utility>

#include "audit/report_formats.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {

void ReportOutput::declare(Options& options) {
  options.choice({"-f,--format", "FORMAT", "Default: by -o's extension, else the first of"},
                 {"text", "json", "junit"}, format_);
  options.value({"-o,--output", "FILE", "Write the report here"}, [&](const std::string& word) {
    if (word.empty()) throw Error("the file's name is empty");
    path_ = word;
  });
}

void ReportOutput::open(const Console& console) {
  if (format_.empty()) {
    const std::string path = lower_case(path_);
    const bool is_json = path.ends_with(".json") || path.ends_with(".jsonl");
    format_ = is_json ? "json" : path.ends_with(".xml") ? "junit" : "text";
  }
  color_ = console.colors(destination_.emplace(path_));
}

void ReportOutput::add(Report report) {
  has_failure_ = has_failure_ || report.findings.failed > 0;
  has_error_ = has_error_ || !report.error.empty();
  if (format_ == "text") {
    held_text_ += (added_ > 0 ? "\n" : "") + text_report(report, color_);
    if (added_ > 0 || report.error.empty() || destination_->is_file()) {
      destination_->write(std::exchange(held_text_, ""));
    }
  }
  if (format_ == "json") destination_->write(json_report(report));
  if (format_ == "junit") suites_.push_back(std::move(report));
  ++added_;
}

Exit ReportOutput::finish() {
  if (!suites_.empty()) destination_->write(junit_report(suites_));
  if (added_ > 0) destination_->finish();
  return has_error_ ? Exit::error : has_failure_ ? Exit::failed : Exit::done;
}

}  // namespace mapgen
