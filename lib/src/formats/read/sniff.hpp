#pragma once

#include <string_view>

namespace mapgen {

// The --input that a file's first bytes call for; empty if they could be a text map.
std::string_view sniff_format(std::string_view start, bool is_whole_file);

}  // namespace mapgen
