#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/words.hpp"

namespace mapgen::analysis {

// A word that may stand somewhere.
struct Choice {
  enum class Role : std::uint8_t {
    statement,
    key,
    flag,
    value,
    layout,
    measure,
    structure,
    tile,
    param,
    field,
    file
  };

  std::string text;
  Role role = Role::value;
  std::string help;       // one line
  std::string arguments;  // of a measure, such as "(A, B)"
};

const char* role_name(Choice::Role role);

// The language's own words that may stand where this one does. Completion offers them, and hover
// looks the word up among them.
std::vector<Choice> built_in_choices(const Word& place);

}  // namespace mapgen::analysis
