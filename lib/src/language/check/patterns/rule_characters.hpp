#pragma once

#include <map>
#include <set>

#include "language/check/legend.hpp"
#include "language/rewrite_plan.hpp"

namespace mapgen {

// Numbers the characters of one `rewrite` block, and finds the tiles that each matches and paints.
class RuleCharacters {
 public:
  RuleCharacters(TypeId owner, Legend& legend, RewritePlan& plan, Checker& checker)
      : owner_(owner), legend_(legend), plan_(plan), checker_(checker) {}

  // Pattern::blank for one that matches anything.
  int symbol_of(char32_t character, Location location);
  void note_painted(int symbol);
  // The tile that the symbol gives by its own name or glyph, or -1.
  int own_tile(int symbol) const;
  const std::vector<RuleSymbol>& symbols() const { return symbols_; }

 private:
  TypeId owner_;
  Legend& legend_;
  RewritePlan& plan_;
  Checker& checker_;
  std::map<char32_t, int> numbers_;
  std::vector<RuleSymbol> symbols_;
  std::vector<std::optional<Legend::Meaning>> meanings_;  // empty after a mistake
  std::set<int> copying_;
};

}  // namespace mapgen
