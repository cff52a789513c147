#include "generate/choices.hpp"

namespace mapgen {

const Subject& pick_option(const Subject& subject, Random& random, Variables variables,
                           Decks& decks) {
  if (subject.placement.flags.has(Flag::deal))
    return *decks.pick(subject, random, variables).choice;
  const auto weight_of = [&](const Subject& option) {
    return option.weight->spans.front().low.in(variables);
  };
  std::int64_t total = 0;
  for (const Subject& option : subject.options) total += weight_of(option);
  // Weights that come from params can all be 0 on some seeds.
  std::int64_t rank = draw_rank(total > 0 ? total : std::ssize(subject.options), random);
  for (const Subject* option = subject.options.data();; ++option) {
    rank -= total > 0 ? weight_of(*option) : 1;
    if (rank >= 0) continue;
    return option->options.empty() ? *option : pick_option(*option, random, variables, decks);
  }
}

}  // namespace mapgen
