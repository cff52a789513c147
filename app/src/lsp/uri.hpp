#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mapgen::lsp {

// Nothing unless it is a `file:` URI. Editors differ in what they escape, so compare paths.
std::optional<std::string> path_of_uri(std::string_view uri);
// For an absolute path with forward slashes.
std::string uri_of_path(std::string_view path);

}  // namespace mapgen::lsp
