#include "io/destination.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/signals.hpp"

namespace mapgen {
namespace {

namespace fs = std::filesystem;

bool is_standard_output(const struct stat& file) {
  struct stat output = {};
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
         output.st_ino == file.st_ino;
}

// Renaming over a link would replace the link, and not the file that it names.
fs::path behind_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

}  // namespace

Destination::Destination(const std::string& path) {
  struct stat existing = {};
  const bool exists = stat(path.c_str(), &existing) == 0;
  const bool absent = !exists && errno == ENOENT;
  if (path.empty() || path == "-" || (exists && is_standard_output(existing))) {
    file_ = STDOUT_FILENO;
    return;
  }
  name_ = path;
  if (exists && !S_ISREG(existing.st_mode)) {
    // A device or a pipe cannot be replaced, only written.
    file_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (file_ < 0) fail();
    return;
  }
  if (!absent && (!exists || access(path.c_str(), W_OK) != 0)) fail();
  target_ = behind_links(path);
  if (exists) guard_.emplace(path);
  const int mode = exists ? static_cast<int>(existing.st_mode & 0777) : 0666;
  if (open_temporary(fs::path(target_).parent_path().string(), mode)) {
    if (exists) fchmod(file_, mode);  // undoes the umask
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
  const std::string stem =
      (fs::path(folder) / ".mapgen-").string() + std::to_string(getpid()) + '-';
  // Big enough that its characters stay where the signal handler looks for them.
  temporary_.reserve(stem.size() + 16);
  int error = 0;
  without_signals([&] {
    int attempt = 0;
    do {
      temporary_.assign(stem).append(std::to_string(attempt++));
      file_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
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
  forget_on_signal(temporary_.c_str());
}

void Destination::write(std::string_view bytes) {
  while (!bytes.empty() && !reader_left_) {
    const ssize_t written = ::write(file_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EPIPE && name_.empty()) {
      reader_left_ = true;
    } else if (errno == EAGAIN) {
      // Node and some CI runners hand out non-blocking pipes.
      pollfd writable = {file_, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Destination::finish() {
  if (name_.empty()) return;
  if (close(std::exchange(file_, -1)) != 0) fail();
  if (temporary_.empty()) return;
  if (!is_beside_target_ || std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    if (!guard_) fail();
    without_signals([&] { copy_into_target(); });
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
  const std::uintmax_t size = fs::file_size(temporary_);
  const std::uintmax_t old_size = fs::file_size(target_);
  const bool copied =
      (size <= old_size || copy(old_size, size)) && copy(0, std::min(size, old_size));
  const int error = errno;
  to.close();
  fs::resize_file(target_, copied ? size : old_size);
  errno = error;
  if (!copied) fail();
}

bool Destination::is_terminal() const { return isatty(file_) != 0; }

void Destination::fail() const {
  const std::string reason = std::generic_category().message(errno);
  throw Error("cannot write " +
              (name_.empty() ? "standard output" : '\'' + printable(name_) + '\'') + ": " + reason);
}

}  // namespace mapgen
