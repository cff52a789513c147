#include "language/syntax/source.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "language/syntax/bundled.hpp"

namespace mapgen {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void cannot_read(const std::string& name) {
  throw Error("cannot read " + printable(name) + ": " + std::generic_category().message(errno));
}

}  // namespace

Source read_source(std::istream& stream, const std::string& name) {
  Source source{name};
  std::array<char, 16384> block;
  do {
    stream.read(block.data(), block.size());
    source.text.append(block.data(), stream.gcount());
    check_source_size(source);
  } while (stream);
  if (stream.bad()) cannot_read(name);
  return source;
}

void check_source_size(const Source& source) {
  if (std::ssize(source.text) > limits::definition_bytes) {
    throw Error(printable(source.name) + " is past the limit of 16 MiB for a definition file");
  }
}

Source read_source_file(const std::string& path) {
  // A folder opens, and libc++ then reads it as empty.
  if (std::error_code absent; fs::is_directory(path_of(path), absent)) {
    errno = EISDIR;
    cannot_read(path);
  }
  std::ifstream file(path_of(path), std::ios::binary);
  if (!file) cannot_read(path);
  Source source = read_source(file, path);
  std::error_code no_such_path;  // as for a pipe, which is then known by its name
  source.identity = path_text(fs::canonical(path_of(path), no_such_path));
  return source;
}

std::optional<Source> bundled_source(std::string_view name) {
  const BundledDefinition* bundled = find_bundled(name);
  if (bundled == nullptr) return std::nullopt;
  return Source{std::string(name), std::string(bundled->text), "bundled " + std::string(name),
                true};
}

Source find_source(const std::string& path_or_name) {
  if (path_or_name.find_first_of("/.") != std::string::npos) return read_source_file(path_or_name);
  if (std::optional<Source> source = bundled_source(path_or_name)) return *source;
  std::vector<std::string_view> names;
  for (const BundledDefinition& bundled : bundled_definitions()) {
    if (!bundled.is_part) names.push_back(bundled.name);
  }
  const std::string guess = suggestion(path_or_name, names);
  throw Error("there is no bundled definition " + in_quotes(path_or_name) + "; " +
              (guess.empty() ? "there are " + list_of(names, "and") + "." : guess) +
              " For a file, write " + in_quotes("./" + path_or_name));
}

std::optional<Source> read_beside(const std::string& name, const Source& includer) {
  const fs::path folder = path_of(includer.name).parent_path();
  for (const fs::path& path : {folder / path_of(name), folder / path_of(name + ".struct")}) {
    std::error_code absent;
    // A cave.struct that includes "cave" means the bundled one.
    if (fs::is_regular_file(path, absent) &&
        (find_bundled(name) == nullptr || !fs::equivalent(path, path_of(includer.name), absent))) {
      return read_source_file(path_text(path));
    }
  }
  return std::nullopt;
}

}  // namespace mapgen
