#include "generate/decks.hpp"

#include <algorithm>
#include <limits>

namespace mapgen {
namespace {

// Calls visit(option, weight) for each option of a one_of that can be picked.
template <typename Visit>
void for_each_weighted(const Subject& one_of, Variables variables, Visit visit) {
  const auto weight_of = [&](const Subject& option) { return option.weight_in(variables); };
  // Weights that come from params can all be 0 on some seeds.
  const bool are_equal = std::ranges::none_of(one_of.options, weight_of);
  for (const Subject& option : one_of.options) {
    const std::int64_t weight = are_equal ? 1 : weight_of(option);
    if (weight > 0) visit(option, weight);
  }
}

// Whether a choice that can be picked passes the test. Every one is tested.
template <typename Test>
bool can_give(const Subject& subject, Variables variables, const Test& test) {
  if (subject.options.empty()) return test(subject);
  bool is_found = false;
  for_each_weighted(subject, variables, [&](const Subject& option, std::int64_t) {
    is_found = can_give(option, variables, test) || is_found;
  });
  return is_found;
}

// By weight, among the options that can give a choice which passes. Null if there is none.
template <typename Test>
const Subject* draw_option(const Subject& one_of, Random& random, Variables variables,
                           const Test& test) {
  std::int64_t total = 0;
  for_each_weighted(one_of, variables, [&](const Subject& option, std::int64_t weight) {
    if (can_give(option, variables, test)) total += weight;
  });
  if (total == 0) return nullptr;
  std::int64_t rank = draw_rank(total, random);
  const Subject* drawn = nullptr;
  for_each_weighted(one_of, variables, [&](const Subject& option, std::int64_t weight) {
    if (rank < 0 || !can_give(option, variables, test)) return;
    rank -= weight;
    drawn = &option;
  });
  return drawn;
}

}  // namespace

Decks::Pick Decks::pick(const Subject& subject, Random& random, Variables variables,
                        const Filter& fits) {
  const auto passes = [&](const Subject& choice) { return !fits || fits(choice); };
  if (subject.options.empty()) return {passes(subject) ? &subject : nullptr};
  if (!subject.placement.flags.has(Flag::deal)) {
    const Subject* option = draw_option(subject, random, variables, passes);
    return option == nullptr ? Pick{} : pick(*option, random, variables, fits);
  }
  int least = std::numeric_limits<int>::max();
  can_give(subject, variables, [&](const Subject& card) {
    if (passes(card)) least = std::min(least, times_dealt(subject.type, card.type));
    return false;
  });
  const auto is_due = [&](const Subject& card) {
    return times_dealt(subject.type, card.type) == least && passes(card);
  };
  const Subject* card = &subject;
  while (card != nullptr && !card->options.empty()) {
    card = draw_option(*card, random, variables, is_due);
  }
  if (card == nullptr) return {};
  int& times = times_dealt(subject.type, card->type);
  count(times, 1);
  return {card, &times};
}

}  // namespace mapgen
