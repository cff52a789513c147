// The manifest beside this file makes UTF-8 the program's code page, so the narrow calls here, and
// those of the standard library, take any path.
#include "io/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace mapgen {
namespace {

// Windows calls a handler with no context.
void (*signal_handler)(int signal) = nullptr;
UINT old_code_page = 0;

HANDLE handle_of(int file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(file));  // NOLINT(performance-no-int-to-ptr)
}

int last_error_as_errno() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
      return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
      return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
      return EACCES;
    case ERROR_WRITE_PROTECT:
      return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
      return EPIPE;
    case ERROR_INVALID_NAME:
      return EINVAL;
    default:
      return EIO;
  }
}

// Unlike open(), this lets the file be removed while it is open, as a signal needs.
int open_for_writing(const std::string& path, DWORD disposition) {
  HANDLE file = CreateFileA(path.c_str(), GENERIC_WRITE,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE) {
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_WRONLY | _O_BINARY);
  }
  errno = last_error_as_errno();
  return -1;
}

// NUL, CON and their kin stand for \\.\NUL and so on, as a pipe's name does.
bool names_device(const std::string& path) {
  std::string full(MAX_PATH, '\0');
  GetFullPathNameA(path.c_str(), MAX_PATH, full.data(), nullptr);
  return full.starts_with(R"(\\.\)");
}

// The code page belongs to the console, and would outlast the program.
void restore_code_page() {
  if (old_code_page != 0) SetConsoleOutputCP(old_code_page);
}

BOOL WINAPI on_console_event(DWORD event) {
  const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
  signal_handler(is_key ? SIGINT : SIGTERM);
  // After any other event Windows ends the program as soon as this returns: let it wind up.
  if (!is_key) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void prepare_standard_streams() {
  for (const int file : {0, 1, 2}) _setmode(file, _O_BINARY);
  for (const int file : {1, 2}) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(file), &mode) == 0) continue;
    SetConsoleMode(handle_of(file), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  old_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit(restore_code_page);
}

// isatty() would say yes to NUL.
bool is_terminal_file(int file) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(file), &mode) != 0;
}

FileFacts look_at_file(const std::string& path) {
  if (names_device(path)) return {FileKind::other};
  const DWORD attributes = GetFileAttributesA(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) {
    errno = last_error_as_errno();
    return {errno == ENOENT ? FileKind::absent : FileKind::unreachable};
  }
  if ((attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) return {FileKind::regular};
  errno = EISDIR;
  return {FileKind::unreachable};
}

int open_device(const std::string& path) { return open_for_writing(path, OPEN_EXISTING); }

// A new file takes its permissions from its folder.
int create_file(const std::string& path, int /*mode*/) {
  return open_for_writing(path, CREATE_NEW);
}
void set_file_mode(int /*file*/, int /*mode*/) {}

bool replace_file(const std::string& from, const std::string& to) {
  if (MoveFileExA(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return true;
  errno = last_error_as_errno();
  return false;
}

std::ptrdiff_t write_some(int file, std::string_view bytes) {
  const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
  DWORD written = 0;
  if (WriteFile(handle_of(file), bytes.data(), count, &written, nullptr) != 0) return written;
  errno = last_error_as_errno();
  return -1;
}

void catch_ending_signals(void (*handler)(int signal)) {
  signal_handler = handler;
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

void die_of_ctrl_c() {
  restore_code_page();
  _exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

}  // namespace mapgen
