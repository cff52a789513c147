#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// What the program asks of the operating system, where POSIX and Windows differ. The build takes
// posix/ or windows/, so the rest of the program has no #ifdef for either, and no macro of
// <windows.h> reaches it. Files are descriptors, paths are UTF-8, and a call that fails sets errno.
namespace mapgen {

// From now on the standard streams carry bytes as they are, and a terminal takes them for UTF-8
// and obeys escape sequences.
void prepare_standard_streams();
bool is_terminal_file(int file);

enum class FileKind : std::uint8_t { absent, unreachable, standard_output, regular, other };

struct FileFacts {
  FileKind kind;
  int mode = 0;  // a regular file's permissions
};

FileFacts look_at_file(const std::string& path);

// These open a file for writing, or give -1. create_file() refuses one that exists.
int open_device(const std::string& path);
int create_file(const std::string& path, int mode);

void set_file_mode(int file, int mode);
// Gives a file another's name, in one step.
bool replace_file(const std::string& from, const std::string& to);
// Waits until some bytes are written, and gives their number, or -1. EPIPE: the reader has left.
std::ptrdiff_t write_some(int file, std::string_view bytes);

// `handler` gets SIGINT for Ctrl-C, or the number of another request to end, on any thread. A
// request that was ignored stays so. A closed pipe or a file size limit becomes a failed write.
void catch_ending_signals(void (*handler)(int signal));
// Ends the program as an uncaught Ctrl-C would. A handler may call it.
[[noreturn]] void die_of_ctrl_c();

}  // namespace mapgen
