#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/report/report.hpp"
#include "commands/command.hpp"
#include "io/destination.hpp"
#include "options/result_options.hpp"

namespace mapgen {

// -f and -o for audit and merge, and the writing of reports as they ask.
class ReportOutput {
 public:
  void declare(Options& options) { options_.declare(options, true); }

  // Comes before any long work, so that a path that cannot be written is refused at once.
  void open(Console& console);
  void add(Report report);
  // Gives the exit code that the reports have earned. Without a report, no file is written.
  Exit finish();

  bool has_failure() const { return has_failure_; }

 private:
  Console* console_ = nullptr;
  ResultOptions options_;
  std::optional<Destination> destination_;
  bool color_ = false;
  int added_ = 0;
  bool has_failure_ = false;
  bool has_error_ = false;
  // An error alone would only repeat standard error, so its text waits for a second report.
  std::string held_text_;
  std::vector<Report> suites_;  // JUnit is one document, so it waits for the last report
};

}  // namespace mapgen
