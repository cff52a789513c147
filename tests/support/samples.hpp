#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

// Files of the checkout that carry their own expected output.
namespace mapgen::test {

// MAPGEN_UPDATE=1 writes what the program prints into them, in place of comparing.
inline bool updates_samples() { return std::getenv("MAPGEN_UPDATE") != nullptr; }

// MAPGEN_ONLY=WORD leaves out those without WORD in their paths.
inline bool is_chosen(const std::filesystem::path& path) {
  const char* word = std::getenv("MAPGEN_ONLY");
  return word == nullptr ||
         path.lexically_relative(MAPGEN_SOURCE_DIR).string().find(word) != std::string::npos;
}

inline std::vector<std::filesystem::path> samples_in(const std::string& folder,
                                                     const std::string& extension) {
  namespace fs = std::filesystem;
  std::vector<fs::path> paths;
  for (const auto& entry : fs::recursive_directory_iterator(fs::path(MAPGEN_SOURCE_DIR) / folder)) {
    if (entry.path().extension() == extension && is_chosen(entry)) paths.push_back(entry);
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

// MAPGEN_EXHAUSTIVE=1 has a test try all of its cases, where it otherwise takes a quick sample.
inline bool is_exhaustive() { return std::getenv("MAPGEN_EXHAUSTIVE") != nullptr; }

}  // namespace mapgen::test
