#pragma once

#include <vector>

#include "generate/decks.hpp"
#include "language/plan.hpp"

namespace mapgen {

// One of a subject's choices, by weight.
const Subject& pick_option(const Subject& subject, Random& random, Variables variables,
                           Decks& decks);

// An option's part of `whole`, by weight. It is rounded up, so that a small weight still counts.
std::int64_t share_of(const Subject& option, const Subject& one_of, std::int64_t whole,
                      Variables variables);

enum class Answer : std::uint8_t { yes, no, never };

// Asks about the items in a random order until one gives yes. Drops those that give never.
template <typename Item, typename Ask>
bool try_in_random_order(std::vector<Item>& items, Random& random, Ask ask) {
  for (auto left = std::ssize(items); left > 0; --left) {
    std::swap(items[draw_rank(left, random)], items[left - 1]);
    const Answer answer = ask(Item(items[left - 1]));
    if (answer == Answer::yes) return true;
    if (answer == Answer::never) {
      items[left - 1] = items.back();
      items.pop_back();
    }
  }
  return false;
}

constexpr Answer answer(bool is_yes) { return is_yes ? Answer::yes : Answer::no; }

}  // namespace mapgen
