// Sets of small numbers as runs of words, for the layouts that keep one set for each place in a
// single array.
#pragma once

#include "grid/bit_grid.hpp"

namespace mapgen {

inline bool has_member(const Word* set, unsigned member) {
  return ((set[member / 64] >> (member % 64)) & 1) != 0;
}
inline void add_member(Word* set, unsigned member) { set[member / 64] |= Word{1} << (member % 64); }
inline void remove_member(Word* set, unsigned member) {
  set[member / 64] &= ~(Word{1} << (member % 64));
}

inline void add_members(Word* set, const Word* others, int words) {
  for (int word = 0; word < words; ++word) set[word] |= others[word];
}
inline void keep_members(Word* set, const Word* others, int words) {
  for (int word = 0; word < words; ++word) set[word] &= others[word];
}

inline bool share_member(const Word* a, const Word* b, int words) {
  for (int word = 0; word < words; ++word) {
    if ((a[word] & b[word]) != 0) return true;
  }
  return false;
}

// Makes it the numbers below `count`, which is at least 1.
inline void fill_members(Word* set, int count) {
  for (; count > 0; count -= 64) *set++ = low_bits(count);
}

// Calls visit(int) for each member, in order.
template <typename Visit>
void for_each_member(const Word* set, int words, Visit visit) {
  for (int word = 0; word < words; ++word) {
    for (Word left = set[word]; left != 0; left &= left - 1) {
      visit(word * 64 + std::countr_zero(left));
    }
  }
}

}  // namespace mapgen
