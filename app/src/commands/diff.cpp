#include "audit/compare/comparison.hpp"
#include "commands/command.hpp"
#include "io/signals.hpp"
#include "options/definition_options.hpp"
#include "options/result_options.hpp"
#include "options/sweep_options.hpp"
#include "terminal/progress.hpp"

namespace mapgen {
namespace {

class Diff final : public Command {
 public:
  void declare(Options& options) override {
    options.required_text({"OLD", "", DefinitionOptions::help}, definitions_[0]);
    options.required_text({"NEW", "", "The same after an edit"}, definitions_[1]);
    sweep_options_.declare(options, "0..999");
    definition_options_.declare(options);
    declare_checks(options, audit_options_);
    options.texts(
        {"--stat", "E", "Give the minimum, mean and maximum of this for each; repeatable"},
        audit_options_.stats);
    options.value(
        {"--show", "N|all", "How many seeds that newly fail, or pass, to list (default: 10)"},
        [&](const std::string& word) { audit_options_.show = parse_count_or_all(word, 0); });
    result_options_.declare(options);
  }

  Exit run(Console& console) override {
    const SeedRange seeds = sweep_options_.seeds(definitions_, console);
    const auto old_plan = definition_options_.load_plan(definitions_[0], console);
    const auto new_plan = definition_options_.load_plan(definitions_[1], console);
    Destination destination(result_options_.path());
    const Interruption interruption;
    Comparison comparison;
    {
      Progress progress(console, static_cast<double>(seeds.size()), "seeds");
      const auto proceed = [&](std::uint64_t done) {
        progress.update(done);
        return !interruption.happened();
      };
      comparison = compare_seeds(*old_plan, *new_plan, seeds, audit_options_,
                                 {sweep_options_.threads(), proceed});
      console.detail(progress.summary(comparison.checked));
    }
    destination.write(result_options_.format() == "json"
                          ? comparison_json(comparison)
                          : comparison_text(comparison, console.colors(destination)));
    destination.finish();
    if (!comparison.complete()) return Exit::interrupted;
    return comparison.differs() ? Exit::failed : Exit::done;
  }

 private:
  OldAndNew<std::string> definitions_;
  SweepOptions sweep_options_;
  DefinitionOptions definition_options_;
  AuditOptions audit_options_;
  ResultOptions result_options_;
};

}  // namespace

std::unique_ptr<Command> make_diff_command() { return std::make_unique<Diff>(); }

}  // namespace mapgen
