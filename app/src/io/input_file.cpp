#include "io/input_file.hpp"

#include <cerrno>
#include <iostream>
#include <system_error>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "io/overwrite_guard.hpp"

namespace mapgen {

InputFile::InputFile(const std::string& path) : name_(path == "-" ? "standard input" : path) {
  note_input(path);
  if (path == "-") return;
  file_.open(path, std::ios::binary);
  std::error_code problem(file_ ? 0 : errno, std::generic_category());
  // A folder opens, and libc++ then reads it as empty.
  if (std::error_code absent; std::filesystem::is_directory(path_of(path), absent)) {
    problem = std::make_error_code(std::errc::is_a_directory);
  }
  if (!file_.is_open() || problem) {
    throw Error("cannot read '" + printable(path) + "': " + problem.message());
  }
}

std::istream& InputFile::stream() { return file_.is_open() ? file_ : std::cin; }

}  // namespace mapgen
