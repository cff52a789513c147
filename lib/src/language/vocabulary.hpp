#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace mapgen {

// A word of the language, for an editor to colour or complete.
struct VocabularyWord {
  enum class Role : std::uint8_t {
    statement,
    key,
    expression_key,  // the rest of its line is an expression
    flag,
    fixed_word,
    layout,
    measure,  // or any other word that an expression calls
  };

  std::string_view text;
  Role role = Role::key;
  std::string_view help;  // empty for a fixed word
};

// The words of all tables: of keys, flags, layouts and measures. None comes twice in one role.
std::vector<VocabularyWord> vocabulary();

}  // namespace mapgen
