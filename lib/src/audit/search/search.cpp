#include "audit/search/search.hpp"

#include "drawing/replay.hpp"
#include "generate/generator.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

enum class Outcome : std::uint8_t { match, mismatch, undecided, no_map };

struct Outcomes {
  std::vector<Outcome> each;
  std::vector<std::uint64_t> matches;
};

class Matcher {
 public:
  Matcher(const Plan& plan, const SeedSearch& search) : search_(search), generator_(plan) {}

  void operator()(std::uint64_t seed, Outcomes& batch) {
    batch.each.push_back(generator_.generate(seed) ? compare() : Outcome::no_map);
    if (batch.each.back() == Outcome::match) batch.matches.push_back(seed);
  }

 private:
  // As in an audit, a condition must hold on every level. The fragment need occur on only one.
  Outcome compare() {
    for (int level = 0; level < generator_.level_count(); ++level) {
      generator_.select_level(level);
      measures_.reset(generator_.view(), generator_.stack());
      for (const Expression& condition : search_.conditions) {
        if (level > 0 && is_of_whole_stack(condition)) continue;
        const Quantity value = condition.evaluate(measures_);
        if (holds(value)) continue;
        return !value && is_undecided(condition) ? Outcome::undecided : Outcome::mismatch;
      }
    }
    if (!search_.fragment) return Outcome::match;
    for (int level = 0; level < generator_.level_count(); ++level) {
      generator_.select_level(level);
      generator_.replay(map_, MapParts::none());
      if (search_.fragment->occurs_in(map_)) return Outcome::match;
    }
    return Outcome::mismatch;
  }

  bool is_undecided(const Expression& condition) {
    return std::ranges::any_of(condition.instructions, [&](const Instruction& instruction) {
      return instruction.operation == Operation::measure &&
             measures_.is_undecided(condition.call_of(instruction, measures_.view().params()));
    });
  }

  const SeedSearch& search_;
  Generator generator_;
  Measures measures_;
  Map map_;
};

}  // namespace

std::vector<Tile> legend_of(const Plan& plan, std::uint64_t seed) {
  Generator generator(plan);
  generator.generate(seed);
  Map corner;
  std::vector<int> painters;
  replay_window(generator.drawing(), Box::at({}), corner, painters);
  return corner.legend;
}

SearchResult search_seeds(const Plan& plan, const SeedRange& seeds, const SeedSearch& search,
                          const std::function<void(std::span<const std::uint64_t>)>& take,
                          const SweepControl& control) {
  SearchResult result;
  const auto consume = [&](Outcomes& batch) {
    const std::uint64_t found_before = result.found;
    for (const Outcome outcome : batch.each) {
      if (result.found == search.limit) break;
      ++result.searched;
      result.found += outcome == Outcome::match ? 1 : 0;
      result.ungenerated += outcome == Outcome::no_map ? 1 : 0;
      result.undecided += outcome == Outcome::undecided ? 1 : 0;
    }
    if (result.found > found_before)
      take(std::span(batch.matches).first(result.found - found_before));
    batch.each.clear();
    batch.matches.clear();
    return result.found < search.limit && control.proceed(result.searched);
  };
  sweep<Outcomes>(
      seeds, sweep_threads(control.threads, plan.largest_size, plan.most_levels),
      [&] { return Matcher(plan, search); }, consume);
  return result;
}

}  // namespace mapgen
