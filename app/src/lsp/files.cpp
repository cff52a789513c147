#include "lsp/files.hpp"

#include <filesystem>
#include <functional>
#include <set>
#include <system_error>
#include <utility>

#include "base/limits.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "language/syntax/bundled.hpp"
#include "lsp/uri.hpp"

namespace mapgen::lsp {

namespace fs = std::filesystem;

namespace {

// An editor that opens the file does not count its byte-order mark.
Source as_editors_show(Source source) {
  source.text.erase(0, source.text.size() - without_byte_order_mark(source.text).size());
  return source;
}

// Passes over links to folders, folders that hold no one's own work, and what cannot be read.
void add_definitions_in(const fs::path& folder, int depth, std::vector<std::string>& paths) {
  std::error_code fault;
  for (fs::directory_iterator entry(folder, fault), end; !fault && entry != end;
       entry.increment(fault)) {
    std::error_code absent;
    const std::string name = path_text(entry->path().filename());
    if (name.ends_with(".struct") && entry->is_regular_file(absent)) {
      paths.push_back(path_text(entry->path()));
    } else if (depth > 0 && !entry->is_symlink(absent) && entry->is_directory(absent) &&
               !name.starts_with('.') && name != "node_modules") {
      add_definitions_in(entry->path(), depth - 1, paths);
    }
  }
}

}  // namespace

std::string Files::key_of(const std::string& path) const {
  std::error_code fault;
  const fs::path real = uses_disk_ ? fs::weakly_canonical(path_of(path), fault) : fs::path();
  return path_text(real.empty() ? path_of(path).lexically_normal() : real);
}

Buffer& Files::open(const std::string& uri) {
  Source source{uri};
  if (const std::optional<std::string> path = path_of_uri(uri)) {
    source = bundled_source(copies_.name_at(*path).value_or(""))
                 .value_or(Source{*path, "", key_of(*path)});
  }
  return buffers[uri] = {uri, std::move(source)};
}

Buffer& Files::buffer_at(const std::string& uri) {
  const auto found = buffers.find(uri);
  if (found == buffers.end())
    throw ProtocolError(ErrorCode::invalid_params, in_quotes(uri) + " is not open");
  return found->second;
}

const Buffer* Files::buffer_of(const Source& source) const {
  for (const auto& [uri, buffer] : buffers) {
    if (buffer.source.key() == source.key()) return &buffer;
  }
  return nullptr;
}

std::string Files::uri_of(const Source& source) {
  if (const Buffer* buffer = buffer_of(source)) return buffer->uri;
  if (!source.bundled) return uri_of_path(source.key());
  return uses_disk_ ? uri_of_path(copies_.path_for(source)) : "bundled:" + source.name;
}

IncludeReader Files::include_reader() const { return std::bind_front(&Files::read_include, this); }

// The same search as read_beside(), in which a buffer is a file even before it is first saved.
std::optional<Source> Files::read_include(const std::string& name, const Source& includer) const {
  if (includer.identity.empty()) return std::nullopt;  // it has no path, so nothing is beside it
  for (const std::string& file : {name, name + ".struct"}) {
    const std::string path = path_text(path_of(includer.name).parent_path() / path_of(file));
    const std::string key = key_of(path);
    if (key == includer.key() && find_bundled(name) != nullptr) continue;
    if (const Buffer* buffer = buffer_of({key})) return Source{path, buffer->source.text, key};
    if (std::error_code absent; uses_disk_ && fs::is_regular_file(path_of(path), absent)) {
      return as_editors_show(read_source_file(path));
    }
  }
  return std::nullopt;
}

std::vector<std::string> Files::paths_in_view() const {
  std::vector<std::string> paths;
  if (!uses_disk_) return paths;
  std::set<fs::path> nearby;
  for (const auto& [uri, buffer] : buffers) {
    for (int file = 0; buffer.analysis && file < buffer.analysis->sources.file_count(); ++file) {
      const Source& source = buffer.analysis->source(file);
      if (!source.bundled && !source.identity.empty())
        nearby.insert(path_of(source.name).parent_path());
    }
  }
  for (const fs::path& folder : nearby) add_definitions_in(folder, 0, paths);
  for (const std::string& uri : folders) {
    if (const auto path = path_of_uri(uri))
      add_definitions_in(path_of(*path), limits::nesting, paths);
  }
  return paths;
}

analysis::Workspace Files::workspace() const {
  analysis::Workspace all{.read_include = include_reader()};
  std::set<std::string> keys;
  for (const auto& [uri, buffer] : buffers) {
    if (keys.insert(buffer.source.key()).second && buffer.analysis)
      all.files.push_back(buffer.source);
  }
  for (const std::string& path : paths_in_view()) {
    try {
      if (keys.insert(key_of(path)).second)
        all.files.push_back(as_editors_show(read_source_file(path)));
    } catch (const Error&) {
      continue;  // mapgen could not load it either, so no rename can harm it
    }
  }
  return all;
}

}  // namespace mapgen::lsp
