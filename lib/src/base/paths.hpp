#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

// Paths are UTF-8 wherever the library keeps them as text. Windows would take a narrow string for
// one in the code page of whichever program loaded the library, so they cross over here.
namespace mapgen {

inline std::filesystem::path path_of(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

// With forward slashes on every system. generic_u8string() may join the two that start a share.
inline std::string path_text(const std::filesystem::path& path) {
  const std::u8string utf8 = path.u8string();
  std::string text(utf8.begin(), utf8.end());
  std::ranges::replace(text, static_cast<char>(std::filesystem::path::preferred_separator), '/');
  return text;
}

}  // namespace mapgen
