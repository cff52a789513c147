#include "io/destination.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "io/signals.hpp"
#include "io/system.hpp"

namespace mapgen {
namespace {

namespace fs = std::filesystem;

// Renaming over a link would replace the link, and not the file that it names.
fs::path behind_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

}  // namespace

Destination::Destination(const std::string& path) {
  const FileFacts existing = look_at_file(path);
  if (path.empty() || path == "-" || existing.kind == FileKind::standard_output) {
    file_ = STDOUT_FILENO;
    return;
  }
  name_ = path;
  if (existing.kind == FileKind::other) {
    // A device or a pipe cannot be replaced, only written.
    file_ = open_device(path);
    if (file_ < 0) fail();
    return;
  }
  const bool exists = existing.kind == FileKind::regular;
  if (existing.kind == FileKind::unreachable || (exists && access(path.c_str(), W_OK) != 0)) fail();
  target_ = behind_links(path_of(path)).string();
  if (exists) guard_.emplace(path);
  const int mode = exists ? existing.mode : 0666;
  if (open_temporary(path_of(target_).parent_path().string(), mode)) {
    if (exists) set_file_mode(file_, mode);  // undoes the umask
    return;
  }
  if (!exists || (errno != EACCES && errno != EPERM && errno != EROFS)) fail();
  std::error_code none;
  is_beside_target_ = false;
  if (!open_temporary(fs::temp_directory_path(none).string(), 0600)) {
    throw Error("cannot write '" + printable(name_) +
                "': no file can be made beside it, or in TMPDIR, to gather the result in");
  }
}

bool Destination::open_temporary(const std::string& folder, int mode) {
  const std::string stem = (path_of(folder) / ".mapgen-").string() + std::to_string(getpid()) + '-';
  // Big enough that its characters stay where the signal handler looks for them.
  temporary_.reserve(stem.size() + 16);
  int error = 0;
  without_signals([&] {
    static std::uint32_t names_tried = 0;
    do {
      temporary_.assign(stem).append(std::to_string(names_tried++));
      file_ = create_file(temporary_, mode);
      error = errno;
    } while (file_ < 0 && error == EEXIST);
    if (file_ >= 0) remove_on_signal(temporary_.c_str());
  });
  if (file_ < 0) temporary_.clear();
  errno = error;
  return file_ >= 0;
}

Destination::~Destination() {
  if (!name_.empty() && file_ >= 0) close(file_);
  if (temporary_.empty()) return;
  unlink(temporary_.c_str());
  without_signals([&] { forget_on_signal(temporary_.c_str()); });
}

void Destination::write(std::string_view bytes) {
  while (!bytes.empty() && !reader_left_) {
    const std::ptrdiff_t written = write_some(file_, bytes);
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EPIPE && name_.empty()) {
      reader_left_ = true;
    } else {
      fail();
    }
  }
}

void Destination::end_writing() {
  if (!name_.empty() && file_ >= 0 && close(std::exchange(file_, -1)) != 0) fail();
}

void Destination::finish() {
  end_writing();
  without_signals([&] { put_in_place(); });
}

void Destination::finish_together(std::list<Destination>& files) {
  for (Destination& file : files) file.end_writing();
  without_signals([&] {
    for (Destination& file : files) file.put_in_place();
  });
  files.clear();
}

void Destination::put_in_place() {
  if (temporary_.empty()) return;
  if (!is_beside_target_ || !replace_file(temporary_, target_)) {
    if (!guard_) fail();
    copy_into_target();
    unlink(temporary_.c_str());
  }
  forget_on_signal(temporary_.c_str());
  temporary_.clear();
}

// What lies past the old end goes first, so a full disk shows before any old byte is lost.
void Destination::copy_into_target() {
  std::ifstream from(temporary_, std::ios::binary);
  std::fstream to(target_, std::ios::in | std::ios::out | std::ios::binary);
  if (!from || !to) fail();
  const auto copy = [&](std::uintmax_t first, std::uintmax_t end) {
    std::array<char, 1 << 16> block{};
    from.seekg(static_cast<std::streamoff>(first));
    to.seekp(static_cast<std::streamoff>(first));
    for (; first < end && from && to; first += block.size()) {
      from.read(block.data(),
                static_cast<std::streamsize>(std::min<std::uintmax_t>(block.size(), end - first)));
      to.write(block.data(), from.gcount());
    }
    return from && to.flush();
  };
  const std::uintmax_t size = fs::file_size(path_of(temporary_));
  const std::uintmax_t old_size = fs::file_size(path_of(target_));
  const bool copied =
      (size <= old_size || copy(old_size, size)) && copy(0, std::min(size, old_size));
  const int error = errno;
  to.close();
  fs::resize_file(path_of(target_), copied ? size : old_size);
  errno = error;
  if (!copied) fail();
}

bool Destination::is_terminal() const { return is_terminal_file(file_); }

void Destination::fail() const {
  const std::string reason = std::generic_category().message(errno);
  throw Error("cannot write " +
              (name_.empty() ? "standard output" : '\'' + printable(name_) + '\'') + ": " + reason);
}

}  // namespace mapgen
