#include "audit/compare/comparison.hpp"

#include <utility>

#include "base/error.hpp"
#include "language/load.hpp"

namespace mapgen {
namespace {

// What is asked of one side's maps.
struct SideQuestions {
  const Plan& plan;
  Questions checks;
  std::vector<std::optional<Expression>> stats;
};

// A statistic may name a structure that the edit added or removed, so one side alone may refuse it.
void compile_stat(const std::string& text, OldAndNew<SideQuestions>& questions) {
  for (SideQuestions& side : questions) {
    try {
      side.stats.emplace_back(compile_query(text, "--stat", &side.plan));
    } catch (const Error&) {
      if (&side == &questions.back() && !questions.front().stats.back()) throw;
      side.stats.emplace_back();
    }
  }
}

// Makes and judges one side's maps, on one thread.
class SideMaker {
 public:
  explicit SideMaker(const SideQuestions& questions)
      : questions_(questions), generator_(questions.plan), judge_(questions.checks.checklist()) {}

  void make(std::uint64_t seed) { failed_ = judge_.judge(generator_, seed); }

  const Map& replay(int level) {
    generator_.select_level(level);
    generator_.replay(map_);
    return map_;
  }

  void record(std::uint64_t seed, bool other_passed, std::uint64_t show, Comparison::Side& side) {
    side.measured += std::max(judge_.level_count(), 1);
    const auto label = [&] { return MapLabel{std::to_string(seed)}; };
    measure_levels(judge_, side.stats.size(), label, [&](std::size_t stat, auto level_label) {
      if (!side.stats[stat]) return;
      const Quantity value = questions_.stats[stat]->evaluate(*judge_.measures());
      if (value) side.stats[stat]->add(*value, level_label);
    });
    if (passed()) return;
    ++side.failed;
    if (!other_passed || side.fails_alone.count++ >= show) return;
    ChangedVerdicts::Seed& entry =
        side.fails_alone.listed.emplace_back(ChangedVerdicts::Seed{seed});
    for (const int check : failed_) {
      entry.checks.push_back(questions_.checks.blank_report().checks[check].name);
    }
  }

  bool passed() const { return failed_.empty(); }
  bool has_map() { return judge_.measures() != nullptr; }
  int level_count() const { return generator_.level_count(); }
  const Map& map() const { return map_; }
  std::string error() { return has_map() ? "" : generator_.failure().reason; }

 private:
  const SideQuestions& questions_;
  Generator generator_;
  Judge judge_;
  std::span<const int> failed_;
  Map map_;
};

class PairMaker {
 public:
  PairMaker(const OldAndNew<SideQuestions>& questions, const Comparison& blank, std::uint64_t show)
      : old_(questions[0]), new_(questions[1]), blank_(blank), show_(show) {}

  void operator()(std::uint64_t seed, Comparison& batch) {
    if (batch.checked++ == 0) batch.sides = blank_.sides;
    const std::string_view what = make(seed);
    old_.record(seed, new_.passed(), show_, batch.sides[0]);
    new_.record(seed, old_.passed(), show_, batch.sides[1]);
    if (what.empty()) return;
    if (batch.changed++ == 0) batch.first = {seed};
    if (what != "tiles" && what != "generated" && what != "levels") ++batch.changed_unseen;
  }

  Comparison::FirstChange describe(std::uint64_t seed) {
    Comparison::FirstChange change{.seed = seed, .what = std::string(make(seed))};
    if (change.what != "generated" && change.what != "levels") change.level = new_.map().level;
    change.errors = {old_.error(), new_.error()};
    if (change.what == "tiles") change.picture = picture_of_pair(old_.map(), new_.map());
    return change;
  }

 private:
  // Gives what differs.
  std::string_view make(std::uint64_t seed) {
    old_.make(seed);
    new_.make(seed);
    if (old_.has_map() != new_.has_map()) return "generated";
    if (!old_.has_map()) return "";
    for (int level = 0; level < std::min(old_.level_count(), new_.level_count()); ++level) {
      const std::string_view what = first_difference(old_.replay(level), new_.replay(level));
      if (!what.empty()) return what;
    }
    return old_.level_count() == new_.level_count() ? "" : "levels";
  }

  SideMaker old_;
  SideMaker new_;
  const Comparison& blank_;
  std::uint64_t show_;
};

void append_side(Comparison::Side& side, Comparison::Side later, std::uint64_t show) {
  side.failed += later.failed;
  side.measured += later.measured;
  side.fails_alone.count += later.fails_alone.count;
  for (ChangedVerdicts::Seed& seed : later.fails_alone.listed) {
    if (side.fails_alone.listed.size() < show) side.fails_alone.listed.push_back(std::move(seed));
  }
  for (std::size_t index = 0; index < later.stats.size(); ++index) {
    if (later.stats[index]) side.stats[index]->append(*later.stats[index]);
  }
}

}  // namespace

Comparison compare_seeds(const Plan& old_plan, const Plan& new_plan, const SeedRange& seeds,
                         const AuditOptions& options, const SweepControl& control) {
  AuditOptions checks = options;
  checks.stats.clear();
  OldAndNew<SideQuestions> questions = {SideQuestions{old_plan, Questions(checks, &old_plan)},
                                        SideQuestions{new_plan, Questions(checks, &new_plan)}};
  Comparison blank;
  for (const std::string& text : options.stats) {
    compile_stat(text, questions);
    blank.stats.push_back(questions[questions[0].stats.back() ? 0 : 1].stats.back()->text);
  }
  for (const int side : {0, 1}) {
    blank.sides[side].definition = questions[side].plan.name;
    for (const std::optional<Expression>& stat : questions[side].stats) {
      blank.sides[side].stats.push_back(stat ? std::optional(Statistic()) : std::nullopt);
    }
  }

  Comparison whole = blank;
  whole.seeds = seeds;
  // Each thread holds both maps cell by cell, at twelve bytes a cell, where an audit holds a few.
  const Size largest = Box::of(old_plan.largest_size).joined(Box::of(new_plan.largest_size)).size();
  sweep<Comparison>(
      seeds,
      sweep_threads(control.threads, largest,
                    3 + std::max(old_plan.most_levels, new_plan.most_levels)),
      [&] { return PairMaker(questions, blank, options.show); },
      [&](Comparison& batch) {
        Comparison later = std::exchange(batch, {});
        whole.checked += later.checked;
        whole.changed += later.changed;
        whole.changed_unseen += later.changed_unseen;
        if (!whole.first) whole.first = later.first;
        for (const int side : {0, 1}) {
          append_side(whole.sides[side], std::move(later.sides[side]), options.show);
        }
        return control.proceed(whole.checked);
      });
  if (whole.first) whole.first = PairMaker(questions, blank, 0).describe(whole.first->seed);
  return whole;
}

}  // namespace mapgen
