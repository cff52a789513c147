#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "language/syntax/source.hpp"

namespace mapgen::lsp {

// An editor can go only to a file, and a bundled definition is none. So those that it asks for are
// written to a temporary folder, which goes when this does.
class BundledCopies {
 public:
  BundledCopies() = default;
  ~BundledCopies();
  BundledCopies(const BundledCopies&) = delete;
  BundledCopies& operator=(const BundledCopies&) = delete;

  std::string path_for(const Source& bundled);
  // The name of the definition that this file is a copy of, if it is one.
  std::optional<std::string> name_at(const std::string& path) const;

 private:
  std::filesystem::path folder_;  // empty until it is needed
};

}  // namespace mapgen::lsp
