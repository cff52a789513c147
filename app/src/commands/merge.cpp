#include "audit/merge.hpp"

#include "audit/report_formats.hpp"
#include "commands/command.hpp"
#include "io/input_file.hpp"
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
    output_.open(console);
    std::vector<ShardReport> shards;
    for (const std::string& path : files_) {
      InputFile file(path);
      for (Report& report : read_json_reports(file.stream(), file.name())) {
        shards.push_back({file.name(), std::move(report)});
      }
    }
    for (Report& report : merge_shards(std::move(shards))) output_.add(std::move(report));
    return output_.finish();
  }

 private:
  std::vector<std::string> files_;
  ReportOutput output_;
};

}  // namespace

std::unique_ptr<Command> make_merge_command() { return std::make_unique<Merge>(); }

}  // namespace mapgen
