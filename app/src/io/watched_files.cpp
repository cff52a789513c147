#include "io/watched_files.hpp"

#include <filesystem>
#include <utility>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "language/syntax/source.hpp"

namespace mapgen {
namespace {

std::optional<std::string> contents_of(const std::string& path) {
  // A pipe would block.
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path_of(path), absent)) return std::nullopt;
  try {
    return read_source_file(path).text;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

void WatchedFiles::add(const std::string& path) { added_.try_emplace(path, contents_of(path)); }

bool WatchedFiles::were_saved() {
  Contents now;
  for (const auto& entry : added_) now[entry.first] = contents_of(entry.first);
  const Contents before = std::exchange(latest_, std::move(now));
  return latest_ != added_ && latest_ == before;
}

}  // namespace mapgen
