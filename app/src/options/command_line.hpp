#pragma once

#include <memory>
#include <string>
#include <vector>

#include "commands/command.hpp"

namespace mapgen {

// The command that `words` ask for, with its options and the console's set. Null if they asked
// for help or the version, which is then printed. Throws an Error on bad usage.
std::unique_ptr<Command> parse_command_line(std::vector<std::string> words, Console& console);

}  // namespace mapgen
