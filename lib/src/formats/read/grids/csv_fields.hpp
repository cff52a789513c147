#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mapgen {

// A tab, a semicolon, a comma, or a space for any run of blanks. The last of `lines` decide, as the
// first may be titles.
char choose_separator(std::span<const std::string_view> lines);

// The values of a row that is written as in C or Python, such as `{1, 0, 1},  // top`. Empty for a
// line that only opens or closes such a grid. Any other line comes back as it is.
std::string_view without_braces(std::string_view line);

// Makes `fields` those of the line, at least one, without their quotes or the blanks around them.
void split_csv_line(std::string_view line, char separator, std::vector<std::string>& fields);

}  // namespace mapgen
