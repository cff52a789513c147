#pragma once

#include <map>

#include "base/text.hpp"
#include "language/check/checker.hpp"

namespace mapgen {

// What the characters of a stamp, or of rewrite rules, stand for.
class Legend {
 public:
  // A structure's name, or else `kind` and some kinds.
  struct Meaning {
    Atom name;
    KindSet kinds = 0;
    bool lacks_rule = false;  // `not rule` follows the kinds
  };

  explicit Legend(Checker& checker) : checker_(checker) {}

  // Adds the entries of a `legend` block, which may be null.
  void read(const Node* block);
  bool has(char32_t character) const { return entries_.contains(character); }
  // Its entry, or else the one tile that has it for a glyph. Reports a character that has neither.
  std::optional<Meaning> meaning(char32_t character, Location location);
  // Checks that unused entries name a structure. Being unused is no error, since legends are often
  // copied whole.
  void check_unused() const;

 private:
  struct Listed {
    Meaning meaning;
    bool is_used = false;
  };

  std::optional<Meaning> read_meaning(const Node& entry);

  Checker& checker_;
  std::map<char32_t, Listed> entries_;
};

// Calls visit(x, character, Location) for each character of a row in quotes.
template <typename Visit>
void for_each_character(const Atom& row, Visit visit) {
  int x = 0;
  for (std::string_view text = row.text; !text.empty(); ++x) {
    const auto before = static_cast<int>(text.size());
    const int offset = row.location.offset + 1 + static_cast<int>(row.text.size()) - before;
    const char32_t character = take_character(text);
    visit(x, character,
          Location{row.location.file, offset, before - static_cast<int>(text.size())});
  }
}

}  // namespace mapgen
