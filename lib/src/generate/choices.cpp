#include "generate/choices.hpp"

namespace mapgen {

const Subject& pick_option(const Subject& subject, Random& random, Variables variables,
                           Decks& decks) {
  if (subject.placement.flags.has(Flag::deal))
    return *decks.pick(subject, random, variables).choice;
  std::int64_t total = 0;
  for (const Subject& option : subject.options) total += option.weight_in(variables);
  // Weights that come from params can all be 0 on some seeds.
  std::int64_t rank = draw_rank(total > 0 ? total : std::ssize(subject.options), random);
  for (const Subject* option = subject.options.data();; ++option) {
    rank -= total > 0 ? option->weight_in(variables) : 1;
    if (rank >= 0) continue;
    return option->options.empty() ? *option : pick_option(*option, random, variables, decks);
  }
}

std::int64_t share_of(const Subject& option, const Subject& one_of, std::int64_t whole,
                      Variables variables) {
  std::int64_t total = 0;
  for (const Subject& other : one_of.options) total += other.weight_in(variables);
  // If all weights are 0, the options are equally likely.
  const std::int64_t own = total > 0 ? option.weight_in(variables) : 1;
  if (total == 0) total = std::ssize(one_of.options);
  return (whole * own + total - 1) / total;
}

}  // namespace mapgen
