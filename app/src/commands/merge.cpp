#include "audit/report/merge.hpp"

#include "audit/report/report_formats.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "io/input_file.hpp"
#include "io/overwrite_guard.hpp"
#include "io/report_output.hpp"
#include "options/sweep_options.hpp"

namespace mapgen {
namespace {

class Merge final : public Command {
 public:
  void declare(Options& options) override {
    options.texts({"REPORT", "", "Each shard's JSON report, in any order; - is standard input"},
                  files_);
    options.require("REPORT");
    output_.declare(options);
  }

  Exit run(Console& console) override {
    check_one_reads_standard_input(files_);
    for (const std::string& path : files_) note_input(path);
    output_.open(console);
    std::vector<Report> reports;
    try {
      reports = merge_shards(read_shards());
    } catch (const Error& error) {
      // The error takes the place of an older report, which may be green.
      console.error(error.what());
      output_.add(Report::unchecked("", {}, std::nullopt, 0, false, error.what()));
    }
    for (Report& report : reports) {
      if (!report.error.empty()) {
        console.error((report.is_of_seeds() ? in_quotes(report.definition) : "something") +
                      " could not be audited: " + error_headline(report));
      }
      output_.add(std::move(report));
    }
    return output_.finish();
  }

 private:
  std::vector<ShardReport> read_shards() const {
    std::vector<ShardReport> shards;
    for (const std::string& path : files_) {
      InputFile file(path);
      for (Report& report : read_json_reports(file.stream(), file.name())) {
        shards.push_back({file.name(), std::move(report)});
      }
    }
    return shards;
  }

  std::vector<std::string> files_;
  ReportOutput output_;
};

}  // namespace

std::unique_ptr<Command> make_merge_command() { return std::make_unique<Merge>(); }

}  // namespace mapgen
