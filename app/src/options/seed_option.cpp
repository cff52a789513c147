#include "options/seed_option.hpp"

#include <random>

#include "audit/seeds.hpp"
#include "base/text.hpp"

namespace mapgen {

void SeedOption::declare(Options& options) {
  options.value({"--seed", "S", "A number, or any other text (default: a new one each time)"},
                [&](const std::string& word) {
                  parse_seed(word);  // refuses a bad one before any work is done
                  text_ = word;
                });
}

std::uint64_t SeedOption::number(Console& console) const {
  if (!text_) {
    const std::uint64_t chosen = std::random_device()();  // 32 bits are short enough to retype
    console.note("seed " + std::to_string(chosen));
    return chosen;
  }
  const ParsedSeed seed = parse_seed(*text_);
  if (seed.hashed) console.note(in_quotes(*text_) + " is seed " + std::to_string(seed.number));
  return seed.number;
}

}  // namespace mapgen
