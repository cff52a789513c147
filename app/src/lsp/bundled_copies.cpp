#include "lsp/bundled_copies.hpp"

#include <random>
#include <system_error>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "io/destination.hpp"

namespace mapgen::lsp {

namespace fs = std::filesystem;

BundledCopies::~BundledCopies() {
  std::error_code ignored;
  if (!folder_.empty()) fs::remove_all(folder_, ignored);
}

std::string BundledCopies::path_for(const Source& bundled) {
  if (folder_.empty()) {
    const fs::path folder = fs::canonical(fs::temp_directory_path()) /
                            ("mapgen-bundled-" + std::to_string(std::random_device()()));
    if (!fs::create_directory(folder)) throw Error("cannot make the folder " + path_text(folder));
    fs::permissions(folder, fs::perms::owner_all);
    folder_ = folder;
  }
  const fs::path path = folder_ / path_of(bundled.name + ".struct");
  if (!fs::exists(path)) {
    Destination file(path_text(path));
    file.write(bundled.text);
    file.finish();
    // An edit here would change no map, and would be lost.
    fs::permissions(path, fs::perms::owner_read);
  }
  return path_text(path);
}

std::optional<std::string> BundledCopies::name_at(const std::string& path) const {
  std::error_code absent;
  if (folder_.empty() || !fs::equivalent(path_of(path).parent_path(), folder_, absent))
    return std::nullopt;
  return path_text(path_of(path).stem());
}

}  // namespace mapgen::lsp
