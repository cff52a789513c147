#pragma once

#include <optional>
#include <string>
#include <string_view>

// One value or name has many spellings. These give the one by which it is compared.
namespace mapgen {

std::string_view trimmed(std::string_view text);

// Without blanks around it; a number in its shortest form, so that 1.0 and 1e0 are 1; and a word in
// lower case. A single character keeps its case, as in a text map.
std::string plain_spelling(std::string_view value);
// A decimal number, with a point or a comma, and nothing else.
std::optional<double> parse_decimal(std::string_view text);

// An editor's name as one that an expression can hold: "Player Start" gives "Player_Start".
std::string identifier_of(std::string_view name);

}  // namespace mapgen
