#pragma once

#include <string_view>

namespace mapgen::analysis {

// A line of help for one of a key's fixed words, both in lower case. Without a key, it is for a
// word that joins others, such as `not`. Empty if there is no such word.
std::string_view help_for_fixed_word(std::string_view key, std::string_view word);

}  // namespace mapgen::analysis
