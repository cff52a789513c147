#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <string>

namespace mapgen {

// The text of a definition file.
struct Source {
  std::string name;  // in messages and reports: a path as given, or a bundled name
  std::string text;
  std::string identity;  // the same for every path to one file; empty means the name
  bool bundled = false;

  // Equal for two sources of one file.
  const std::string& key() const { return identity.empty() ? name : identity; }
};

// Gives the file that `include "name"` means in `includer`, or nothing if there is none. May throw
// an Error.
using IncludeReader =
    std::function<std::optional<Source>(const std::string& name, const Source& includer)>;

// These throw an Error if there is no such definition, or it is past the size limit.
Source read_source(std::istream& stream, const std::string& name);
Source read_source_file(const std::string& path);
// A path if it has a '/' or a '.', or else the name of a bundled definition.
Source find_source(const std::string& path_or_name);

std::optional<Source> bundled_source(std::string_view name);
// Throws an Error if it is past the size limit.
void check_source_size(const Source& source);

// An IncludeReader that looks beside the including file, with and without ".struct".
std::optional<Source> read_beside(const std::string& name, const Source& includer);

}  // namespace mapgen
