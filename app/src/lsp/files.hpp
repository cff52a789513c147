#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "analysis/workspace.hpp"
#include "lsp/bundled_copies.hpp"
#include "lsp/protocol.hpp"

namespace mapgen::lsp {

// A text that the editor has open. It counts in place of its file, saved or not.
struct Buffer {
  std::string uri;
  Source source;
  Json version;                                        // a number, or null
  std::unique_ptr<const analysis::Analysis> analysis;  // null if it is past the size limit
};

// The definitions that the server can see: the editor's buffers, and beneath them the disk.
class Files {
 public:
  // Without the disk there are only buffers and bundled definitions, as a fuzzer needs.
  explicit Files(bool uses_disk) : uses_disk_(uses_disk) {}

  std::map<std::string, Buffer> buffers;  // by URI
  std::vector<std::string> folders;       // the URIs of the editor's workspace

  Buffer& open(const std::string& uri);
  // Throws if it is not open.
  Buffer& buffer_at(const std::string& uri);
  // Null if it is not open.
  const Buffer* buffer_of(const Source& source) const;
  std::string uri_of(const Source& source);

  IncludeReader include_reader() const;
  // The buffers, the .struct files beside them and their includes, and all those of the workspace.
  analysis::Workspace workspace() const;

 private:
  std::string key_of(const std::string& path) const;
  std::optional<Source> read_include(const std::string& name, const Source& includer) const;
  std::vector<std::string> paths_in_view() const;

  bool uses_disk_;
  BundledCopies copies_;
};

}  // namespace mapgen::lsp
