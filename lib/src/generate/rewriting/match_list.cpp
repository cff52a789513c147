#include "generate/rewriting/match_list.hpp"

#include <algorithm>
#include <tuple>

#include "grid/fast_instructions.hpp"
#include "grid/lanes.hpp"
#include "map/value.hpp"

namespace mapgen {

MatchList::MatchList(std::span<const RuleForm> forms, std::span<const RuleLimits> limits,
                     bool is_ranked, const RewriteGrid& grid)
    : forms_(forms), limits_(limits), is_ranked_(is_ranked), grid_(grid) {}

void MatchList::reset() {
  forget();
  looks_ = 0;
  if (stride_ != grid_.stride()) lay_out();
}

void MatchList::lay_out() {
  stride_ = grid_.stride();
  tests_.clear();
  first_tests_.assign(1, 0);
  for (const RuleForm& form : forms_) {
    for (const RuleForm::Test& test : form.tests) {
      tests_.push_back({test.accepted, grid_.offset_of(test.cell)});
    }
    first_tests_.push_back(static_cast<int>(tests_.size()));
  }
  triggers_.clear();
  for (int number = 0; number <= grid_.class_count(); ++number) {
    for (int form = 0; form < std::ssize(forms_); ++form) {
      const Test* tests = &tests_[first_tests_[form]];
      const auto count = static_cast<int>(forms_[form].tests.size());
      for (int index = 0; index < count; ++index) {
        if (!forms_[form].tests[index].matters || !has_class(tests[index].accepted, number))
          continue;
        const Test& probe = tests[index == 0 ? count > 1 : 0];
        const int offset = tests[index].offset;
        triggers_.push_back({{probe.accepted, probe.offset - offset}, offset, form});
      }
    }
    first_triggers_[number + 1] = static_cast<int>(triggers_.size());
  }
}

inline bool MatchList::passes_tests(RuleMatch match) const {
  const std::uint8_t* corner = grid_.classes() + match.corner;
  const Test* const end = tests_.data() + first_tests_[match.form + 1];
  for (const Test* test = tests_.data() + first_tests_[match.form]; test != end; ++test) {
    if (!has_class(test->accepted, corner[test->offset])) return false;
  }
  return true;
}

int MatchList::source_of(const RuleForm::Paint& paint, int corner) const {
  for (const Point source : paint.sources) {
    const int cell = corner + grid_.offset_of(source);
    if (has_class(paint.copied, grid_.classes()[cell])) return cell;
  }
  return -1;
}

bool MatchList::would_change(RuleMatch match) const {
  bool changes = false;
  for (const RuleForm::Paint& paint : forms_[match.form].paints) {
    const int cell = match.corner + grid_.offset_of(paint.cell);
    const int source = source_of(paint, match.corner);
    if (paint.copied != 0 && source < 0) return false;
    changes = changes || grid_.tile(cell) != (source < 0 ? paint.tile : grid_.tile(source));
  }
  return changes;
}

bool MatchList::opens_seal(RuleMatch match, const SealedCells& sealed) const {
  return std::ranges::any_of(forms_[match.form].paints, [&](const RuleForm::Paint& paint) {
    if (sealed.cells[match.corner + grid_.offset_of(paint.cell)] == 0) return false;
    const int source = source_of(paint, match.corner);
    return (source < 0 ? sealed.may_symbol_open[paint.symbol]
                       : sealed.is_tile_walkable[grid_.tile(source)]) != 0;
  });
}

inline bool MatchList::is_allowed(RuleMatch match) const {
  const RuleForm& form = forms_[match.form];
  const RuleLimits& limits = limits_[form.rule];
  if (limits.chance < 100) {
    // By the place, so that the roll does not depend on the size of the margin.
    const Point corner = grid_.point_of(match.corner);
    const std::uint64_t place = (std::uint64_t(match.form) << 32) + (corner.y << 16) + corner.x;
    if (!Random(derive(limits.stream, place)).percent(limits.chance)) return false;
  }
  if (limits.sealed != nullptr && opens_seal(match, *limits.sealed)) return false;
  if (limits.allowed.empty()) return true;
  return std::ranges::all_of(form.paints, [&](const RuleForm::Paint& paint) {
    return limits.allowed[match.corner + grid_.offset_of(paint.cell)] != 0;
  });
}

bool MatchList::is_lower(const Ranked& a, const Ranked& b) {
  return std::tuple(a.score, a.tie, a.match.corner, a.match.form) <
         std::tuple(b.score, b.tie, b.match.corner, b.match.form);
}

void MatchList::add_ranked(RuleMatch match, Random& random) {
  const RuleForm& form = forms_[match.form];
  const auto score = limits_[form.rule].scores[match.corner + grid_.offset_of(form.middle)];
  if (!score) return;
  ranked_.push_back({*score, random.next(), match});
  std::ranges::push_heap(ranked_, is_lower);
}

[[gnu::always_inline]] inline void MatchList::add(RuleMatch match, Random& random) {
  const RuleForm& form = forms_[match.form];
  const RuleLimits& limits = limits_[form.rule];
  Word& flags = listed_[flag_of(match) / 64];
  const Word flag = Word{1} << (flag_of(match) % 64);
  looks_ += first_tests_[match.form + 1] - first_tests_[match.form];
  if ((flags & flag) != 0 || (limits.narrows() && !is_allowed(match))) return;
  if (!form.always_changes && !would_change(match)) return;
  flags |= flag;
  if (is_ranked_) {
    add_ranked(match, random);
  } else {
    matches_.push_back(match);
  }
}

void MatchList::put_back(RuleMatch match, Random& random) { add(match, random); }

void MatchList::catch_up(Random& random) {
  const std::int64_t missed = grid_.time() - seen_;
  const bool is_lost = must_search();
  seen_ = grid_.time();
  if (is_lost) {
    search_all(random);
    return;
  }
  for (const int cell : grid_.last_painted(missed)) {
    const std::uint8_t* here = grid_.classes() + cell;
    const Trigger* trigger = triggers_.data() + first_triggers_[*here];
    const Trigger* const end = triggers_.data() + first_triggers_[*here + 1];
    looks_ += 1 + (end - trigger);
    for (; trigger != end; ++trigger) {
      if (!has_class(trigger->probe.accepted, here[trigger->probe.offset])) continue;
      const RuleMatch match{cell - trigger->offset, trigger->form};
      if (passes_tests(match)) add(match, random);
    }
  }
}

// A bit for each cell of these classes, padded with zeros so that any offset can be read.
const Word* MatchList::cells_of(ClassSet classes) {
  const std::size_t words = found_.size();
  const std::size_t index = std::ranges::find(searched_, classes) - searched_.begin();
  if (index < searched_.size()) return &planes_[index * 2 * words];
  searched_.push_back(classes);
  planes_.resize(searched_.size() * 2 * words);
  Word* plane = &planes_[index * 2 * words];
  const std::uint8_t* cells = grid_.classes();
  // Each member costs a comparison, so a set that has most classes is found by those that it lacks.
  const ClassSet all = low_bits(grid_.class_count() + 1);
  const bool is_inverted = std::popcount(classes & all) > std::popcount(~classes & all);
  const ClassSet compared = (is_inverted ? ~classes : classes) & all;
  with_wide_vectors([=] {
    for (std::size_t word = 0; word < words; ++word) {
      std::array<std::uint8_t, 64> matches{};
      for (ClassSet left = compared; left != 0; left &= left - 1) {
        const auto member = static_cast<std::uint8_t>(std::countr_zero(left));
        for (std::size_t x = 0; x < 64; ++x) matches[x] |= cells[64 * word + x] == member ? 1 : 0;
      }
      plane[word] = is_inverted ? ~bits_of_bytes(matches) : bits_of_bytes(matches);
    }
  });
  looks_ += grid_.cell_count() / 4;
  return plane;
}

void MatchList::search_all(Random& random) {
  const int words = grid_.cell_count() / 64;
  matches_.clear();
  ranked_.clear();
  listed_.assign(words * forms_.size(), 0);
  searched_.clear();
  planes_.clear();
  for (int form = 0; form < std::ssize(forms_); ++form) {
    found_.assign(words, all_bits);
    for (int index = first_tests_[form]; index < first_tests_[form + 1]; ++index) {
      const Word* plane = cells_of(tests_[index].accepted) + tests_[index].offset / 64;
      const int shift = tests_[index].offset % 64;
      with_wide_vectors([=, found = found_.data()] {
        for (int word = 0; word < words; ++word)
          found[word] &= (plane[word] >> shift) | ((plane[word + 1] << 1) << (63 - shift));
      });
    }
    for (int word = 0; word < words; ++word) {
      for (Word bits = found_[word]; bits != 0; bits &= bits - 1) {
        add({word * 64 + std::countr_zero(bits), form}, random);
      }
    }
  }
}

bool MatchList::take(Random& random, RuleMatch& match) {
  while (!matches_.empty() || !ranked_.empty()) {
    if (is_ranked_) {
      std::ranges::pop_heap(ranked_, is_lower);
      match = ranked_.back().match;
      ranked_.pop_back();
    } else {
      match = std::exchange(matches_[draw_rank(matches_.size(), random)], matches_.back());
      matches_.pop_back();
    }
    listed_[flag_of(match) / 64] &= ~(Word{1} << (flag_of(match) % 64));
    if (passes_tests(match) && (forms_[match.form].always_changes || would_change(match))) {
      return true;
    }
  }
  return false;
}

}  // namespace mapgen
