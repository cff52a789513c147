#include "audit/map_audit.hpp"
#include "audit/seed_audit.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "io/overwrite_guard.hpp"
#include "io/report_output.hpp"
#include "io/signals.hpp"
#include "language/map_legend.hpp"
#include "options/definition_options.hpp"
#include "options/map_options.hpp"
#include "options/result_options.hpp"
#include "options/sweep_options.hpp"
#include "terminal/progress.hpp"

namespace mapgen {
namespace {

std::string measures_help() {
  std::string text;
  for (const MeasureInfo& measure : measure_table()) {
    constexpr std::array arguments = {"", "(TILE)", "(A)", "(A, B)"};
    text += "\n  " + std::string(measure.name) + arguments[static_cast<int>(measure.arguments)] +
            ": " + std::string(measure.summary);
  }
  return text;
}

class Audit final : public Command {
 public:
  void declare(Options& options) override {
    options.texts({"DEF", "", DefinitionOptions::help}, definitions_);
    sweep_options_.declare(options, "0..9999");
    options.value({"--shard", "I/N", "Check only part I of N of the seeds, for `mapgen merge`"},
                  [&](const std::string& word) { shard_ = Shard::parse(word); });
    definition_options_.declare(options);
    options.several({"--maps", "FILE", "Check the maps in these files; - is standard input"},
                    files_);
    for (const char* other : {"DEF", "--seeds", "--shard", "--size", "--root"}) {
      options.exclude("--maps", other);
    }
    map_options_.declare(options);
    declare_checks(options, audit_options_, ". Measures:" + measures_help());
    declare_allow_no_quest(options, audit_options_.allow.no_quest);
    options.texts(
        {"--stat", "E", "Give the minimum, mean, maximum and histogram of this; repeatable"},
        audit_options_.stats);
    options.flag("--profile", "Tell which lines cost the work, and which end attempts",
                 audit_options_.profile);
    options.exclude("--maps", "--profile");
    options.flag("--fail-fast", "Stop at the first failure", audit_options_.fail_fast);
    options.value(
        {"--show", "N|all", "How many failures to list (default: 10)"},
        [&](const std::string& word) { audit_options_.show = parse_count_or_all(word, 0); });
    output_.declare(options);
  }

  Exit run(Console& console) override {
    if (definitions_.empty() && files_.empty()) {
      throw Error("there is nothing to audit: give a DEF or --maps; see 'mapgen audit --help'");
    }
    // Guard every input from -o now, since --fail-fast or Ctrl-C may leave some unread.
    for (const std::string& definition : definitions_) note_definition(definition);
    for (const std::string& path : files_) note_input(path);
    output_.open(console);
    if (files_.empty()) {
      audit_definitions(console);
    } else {
      map_options_.set_params(definition_options_.values());
      add_report("", {}, console, [&] { return audit_files(console); });
    }
    const Exit verdict = output_.finish();
    return interrupted_ ? Exit::interrupted : verdict;
  }

 private:
  // A mistake in one definition does not keep the others from being audited.
  void audit_definitions(Console& console) {
    map_options_.refuse_if_given();
    const SeedRange seeds = sweep_options_.seeds(definitions_, console);
    for (const std::string& definition : definitions_) {
      if (interrupted_ || (audit_options_.fail_fast && output_.has_failure())) {
        console.note(in_quotes(definition) + " was not checked");
        if (interrupted_) output_.add(unchecked(definition, seeds, ""));
        continue;
      }
      add_report(definition, seeds, console,
                 [&] { return audit_definition(definition, seeds, console); });
    }
  }

  // An error gets a report too, or the file of an earlier run would be taken for this one's.
  void add_report(const std::string& definition, const SeedRange& seeds, Console& console,
                  const std::function<Report()>& audit) {
    Report report;
    try {
      report = audit();
    } catch (const Error& error) {
      console.error(error.what());
      report = unchecked(definition, seeds, error.what());
    }
    output_.add(std::move(report));
  }

  Report unchecked(const std::string& definition, const SeedRange& seeds, std::string error) const {
    return Report::unchecked(definition, seeds, shard_, audit_options_.show,
                             audit_options_.fail_fast, std::move(error));
  }

  Report audit_definition(const std::string& definition, const SeedRange& seeds, Console& console) {
    const auto plan = definition_options_.load_plan(definition, console);
    const std::uint64_t total = seeds.part(shard_.value_or(Shard{})).size();
    if (total == 0)
      console.warning("shard " + shard_->text() + " is empty: there are fewer seeds than shards");
    interruption_.emplace();
    Progress progress(console, static_cast<double>(total), "seeds");
    const auto proceed = [&](std::uint64_t done) {
      progress.update(done);
      return !interruption_->happened();
    };
    Report report = audit_seeds({*plan, definition, definition_options_.values()}, seeds, shard_,
                                audit_options_, {sweep_options_.threads(), proceed});
    interrupted_ = interruption_->happened();
    console.detail(progress.summary(report.findings.checked));
    return report;
  }

  Report audit_files(Console& console) {
    check_one_reads_standard_input(files_);
    if (const auto& legend = map_options_.values(console).legend) {
      audit_options_.legend_checks = legend->expectations;
    }
    for (const std::string& text : audit_options_.expectations) map_options_.ask(text);
    for (const std::string& text : audit_options_.stats) map_options_.ask(text);
    ReadRun& run = map_options_.share_run(console);
    MapAudit audit(audit_options_);
    interruption_.emplace();
    Progress progress(console, 0, "maps");
    bool complete = false;
    try {
      complete = read_maps(audit, progress, console);
    } catch (const Error&) {
      // Ctrl-C also ends the program that writes into our pipe, perhaps in the middle of a map.
      if (!interruption_->happened()) throw;
    }
    interrupted_ = interruption_->happened();
    console.detail(progress.summary(audit.findings().checked));
    run.conclude(complete && !interrupted_);
    return audit.finish(complete && !interrupted_);
  }

  // False if it stopped early.
  bool read_maps(MapAudit& audit, Progress& progress, Console& console) const {
    Map map;
    for (const std::string& path : files_) {
      for (MapFile file(path, map_options_, console); file.next(map);) {
        audit.add(map, path, file.line(), file.title());
        progress.update(audit.findings().checked);
        if (interruption_->happened()) return false;
        if (audit_options_.fail_fast && audit.findings().failed > 0) return false;
      }
    }
    return true;
  }

  std::vector<std::string> definitions_;
  std::vector<std::string> files_;
  std::optional<Shard> shard_;
  SweepOptions sweep_options_;
  DefinitionOptions definition_options_;
  MapOptions map_options_;
  AuditOptions audit_options_;
  ReportOutput output_;
  // Catches Ctrl-C from the first sweep on, so that Ctrl-C between two definitions loses no report.
  std::optional<Interruption> interruption_;
  bool interrupted_ = false;
};

}  // namespace

std::unique_ptr<Command> make_audit_command() { return std::make_unique<Audit>(); }

}  // namespace mapgen
