// The program is a table of commands. Each is a class in a file of its own, which declares its
// options and then runs; to add one, write that file and give it a row in command.cpp.
//
// The row and the declarations also make --help, the manual page and the shells' completions. A
// command only joins things up: options/ reads what several commands share, the library does the
// work, io/ writes the result, and the Console takes everything else. To refuse, it throws an
// Error.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "options/options.hpp"
#include "terminal/console.hpp"

namespace mapgen {

enum class Exit : std::uint8_t {
  done = 0,
  failed = 1,  // a check or a seed failed, nothing was found, or no way exists
  error = 2,   // bad usage, definition, input or I/O: what throwing an Error gives
  interrupted = 130,
};

// A subcommand. Its members hold its options.
class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Options& options) = 0;
  virtual Exit run(Console& console) = 0;
};

struct CommandInfo {
  std::string_view name;
  std::string_view summary;
  std::string_view examples;  // a command a line
  std::unique_ptr<Command> (*make)();
};

// The first is the default.
std::span<const CommandInfo> command_table();

std::unique_ptr<Command> make_generate_command();
std::unique_ptr<Command> make_audit_command();
std::unique_ptr<Command> make_find_command();
std::unique_ptr<Command> make_merge_command();
std::unique_ptr<Command> make_watch_command();
std::unique_ptr<Command> make_why_command();
std::unique_ptr<Command> make_diff_command();
std::unique_ptr<Command> make_render_command();
std::unique_ptr<Command> make_tileset_command();
std::unique_ptr<Command> make_solve_command();
std::unique_ptr<Command> make_play_command();
std::unique_ptr<Command> make_check_command();
std::unique_ptr<Command> make_lsp_command();
std::unique_ptr<Command> make_list_command();
std::unique_ptr<Command> make_show_command();

}  // namespace mapgen
