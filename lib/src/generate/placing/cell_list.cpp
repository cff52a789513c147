#include "generate/placing/cell_list.hpp"

#include <algorithm>
#include <utility>

namespace mapgen {

// A relation that runs once nearly always takes a cell of the best score, so the rest are listed
// only when those have failed. The map is then as it was.
void CellList::list(const Hosts& hosts, const CellTests& tests, BitGrid& cells) {
  const Profiler::Scope weighed = workspace_.weigh(weight::usual);
  const bool is_first = !std::exchange(is_listed_, true);
  const Quantity listed_score = std::exchange(only_score_, {});
  const bool keeps_only_best = is_first && relation_.count.empty() && !relation_.counts_all;
  candidates_.clear();
  for (const Host& host : hosts.all()) {
    const Point corner = host.shape.box.corner();
    host.shape.copy_to(cells, host.shape.box);
    if (paints_one_cell()) {
      tests.keep_ground(cells, corner);
    } else {
      tests.keep_free(cells, corner);
    }
    if (is_first) workspace_.spend(host.shape.words() + cells.count());
    cells.for_each([&](Point local) {
      const Point cell = local + corner;
      if (!relation_.place.highest) return candidates_.push_back({0, 0, host.instance, cell});
      const Quantity score = narrowing_.value_at(cell);
      if (!score || score < only_score_ || score == listed_score) return;
      if (keeps_only_best && std::exchange(only_score_, score) != score) candidates_.clear();
      const auto tie_break =
          static_cast<std::uint32_t>(derive(~stream_, cell.y * limits::map_side + cell.x));
      candidates_.push_back({*score, tie_break, host.instance, cell});
    });
  }
  listed_ = unsorted_ = std::ssize(candidates_);
}

// Few are ever taken, so they are sorted in ever larger batches. A heap would miss the cache at
// every step.
void CellList::sort_next_best() {
  // Often only one is, and then a heap is quicker, since nearly every cell loses to its top at
  // once.
  if (constexpr int few = 4; unsorted_ == listed_ && listed_ > few) {
    std::partial_sort(candidates_.rbegin(), candidates_.rbegin() + few, candidates_.rend(),
                      [](const Candidate& a, const Candidate& b) { return b < a; });
    unsorted_ -= few;
    return;
  }
  const std::ptrdiff_t batch = 4 + listed_ / 64 + 3 * (listed_ - unsorted_);
  unsorted_ = std::max<std::ptrdiff_t>(unsorted_ - batch, 0);
  const auto first = candidates_.begin() + unsorted_;
  std::nth_element(candidates_.begin(), first, candidates_.end());
  std::sort(first, candidates_.end());
}

inline Answer CellList::judge(const Candidate& candidate, const CellTests& tests) {
  workspace_.spend(1);
  const Point cell = candidate.cell;
  if (!tests.is_free(cell)) return Answer::never;
  if (!tests.lies_on_ground(cell)) return paints_one_cell() ? Answer::never : Answer::no;
  return answer(tests.suits_neighbours(cell));
}

std::optional<FoundBox> CellList::take_best(const Hosts& hosts, const CellTests& tests,
                                            BitGrid& cells) {
  std::optional<FoundBox> found;
  std::erase_if(passed_over_, [&](const Candidate& candidate) {
    const Answer verdict = found ? Answer::no : judge(candidate, tests);
    if (verdict == Answer::yes) found = candidate.found();
    return verdict != Answer::no;
  });
  for (; !found; candidates_.pop_back()) {
    if (candidates_.empty() && only_score_) list(hosts, tests, cells);
    if (candidates_.empty()) break;
    if (std::ssize(candidates_) == unsorted_) sort_next_best();
    const Answer verdict = judge(candidates_.back(), tests);
    if (verdict == Answer::yes) found = candidates_.back().found();
    if (verdict == Answer::no) passed_over_.push_back(candidates_.back());
  }
  return found;
}

std::optional<FoundBox> CellList::take(const Hosts& hosts, const CellTests& tests, Random& random,
                                       BitGrid& cells) {
  const Profiler::Scope weighed = workspace_.weigh(weight::place_test);
  constexpr int tries = 24;
  for (int done = 0; done < tries && !is_listed_ && !relation_.place.highest; ++done) {
    const Host& host = hosts.draw(random);
    const Candidate candidate{0, 0, host.instance,
                              host.shape.box.corner() + random.cell_in(host.shape.box.size())};
    if (host.shape.contains(candidate.cell) && judge(candidate, tests) == Answer::yes)
      return candidate.found();
  }
  if (!is_listed_) list(hosts, tests, cells);
  if (relation_.place.highest) return take_best(hosts, tests, cells);

  std::optional<FoundBox> found;
  try_in_random_order(candidates_, random, [&](const Candidate& candidate) {
    const Answer verdict = judge(candidate, tests);
    if (verdict == Answer::yes) found = candidate.found();
    return verdict;
  });
  return found;
}

}  // namespace mapgen
