#include "audit/seed_audit.hpp"

#include <charconv>
#include <utility>

#include "audit/check_profiler.hpp"
#include "audit/explain/explain.hpp"
#include "audit/gravity_problems.hpp"
#include "audit/reproduce.hpp"
#include "audit/require_quest.hpp"

namespace mapgen {
namespace {

class SeedJudge {
 public:
  SeedJudge(const Plan& plan, const Questions& questions)
      : questions_(questions),
        generator_(plan, questions.blank_report().has_profile ? &profiler_ : nullptr),
        judge_(questions.checklist()) {}

  void operator()(std::uint64_t seed, Findings& batch) {
    if (batch.checked == 0) batch = questions_.blank_report().findings;
    if (batch.failed > 0 && questions_.blank_report().fail_fast) return;
    const std::span<const int> failed = judge_.judge(generator_, seed);
    questions_.record(failed, judge_, batch, [&] { return MapLabel{std::to_string(seed)}; });
    if (judge_.measures() == nullptr) {
      const Failure failure = generator_.failure();
      batch.ungenerated.add(failure.origin, failure.structure, {.ended_attempts = 1});
    }
    if (questions_.blank_report().has_profile) add_costs(failed, batch.profile);
  }

  Explanation explain_seed(std::uint64_t seed, bool with_picture) {
    const std::span<const int> failed = judge_.judge(generator_, seed);
    return explain(Judged::by(judge_, questions_.checklist(), failed), generator_, with_picture);
  }

 private:
  void add_costs(std::span<const int> failed, LineTable& profile) {
    profiler_.take([&](const Origin& origin, std::string_view name, const LineCost& cost) {
      profile.add(origin, name, cost);
    });
    if (judge_.measures() != nullptr) check_profiler_.add(questions_, generator_, failed, profile);
  }

  const Questions& questions_;
  Profiler profiler_;
  CheckProfiler check_profiler_;
  Generator generator_;
  Judge judge_;
};

std::string hex_text(std::uint64_t number) {
  std::array<char, 16> digits{};
  const std::string text(
      digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, 16).ptr);
  return std::string(digits.size() - text.size(), '0') + text;
}

// Which failures come first is known only after the sweep, so they are generated again.
void explain_failures(const AuditedDefinition& definition, const Questions& questions,
                      std::vector<FailedMap>& failures) {
  if (failures.empty()) return;
  SeedJudge judge(definition.plan, questions);
  for (std::size_t index = 0; index < failures.size(); ++index) {
    FailedMap& failure = failures[index];
    const std::uint64_t seed = parse_seed(*failure.map.seed).number;
    failure.reproduce = reproduce_command(definition.argument, definition.options, seed);
    if (!failure.regions) failure.reproduce += " --partial";
    if (index < Findings::explained) failure.explanation = judge.explain_seed(seed, index == 0);
  }
}

}  // namespace

Report audit_seeds(const AuditedDefinition& definition, const SeedRange& seeds,
                   std::optional<Shard> shard, const AuditOptions& options,
                   const SweepControl& control) {
  const Plan& plan = definition.plan;
  if (!options.allow.no_quest) require_quest(plan);
  const Questions questions(options, &plan);
  refuse_gravity_problems(plan, questions);
  Report report = questions.blank_report();
  report.definition = plan.name;
  report.fingerprint = hex_text(plan.fingerprint);
  report.params = plan.params;
  report.seeds = seeds;
  report.shard = shard;

  Findings& findings = report.findings;
  const SeedRange own = report.own_seeds();
  sweep<Findings>(
      own, sweep_threads(control.threads, plan.largest_size, plan.most_levels),
      [&] { return SeedJudge(plan, questions); },
      [&](Findings& batch) {
        findings.append(std::exchange(batch, {}), options.show);
        return control.proceed(findings.checked) && !(options.fail_fast && findings.failed > 0);
      });
  report.complete = findings.checked == own.size();
  explain_failures(definition, questions, findings.failures);
  return report;
}

}  // namespace mapgen
