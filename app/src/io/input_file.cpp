#include "io/input_file.hpp"

#include <cerrno>
#include <iostream>
#include <system_error>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/overwrite_guard.hpp"

namespace mapgen {

InputFile::InputFile(const std::string& path) : name_(path == "-" ? "standard input" : path) {
  note_input(path);
  if (path == "-") return;
  file_.open(path, std::ios::binary);
  if (file_) file_.peek();  // a folder opens, and fails only here
  if (!file_.is_open() || file_.bad()) {
    const std::string reason = std::generic_category().message(errno);
    throw Error("cannot read '" + printable(path) + "': " + reason);
  }
  file_.clear();
}

std::istream& InputFile::stream() { return file_.is_open() ? file_ : std::cin; }

}  // namespace mapgen
