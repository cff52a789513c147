#pragma once

#include <string>
#include <vector>

#include "commands/command.hpp"

// The manual page and the completions are written from what the commands declare, when the program
// is built, so that they cannot fall out of step with it.
namespace mapgen::manual {

struct Argument {
  std::vector<std::string> names;  // "-o" and "--output", or a positional's one
  std::string value;               // empty for a flag
  std::string help;
  bool repeats = false;
  bool is_required = false;
  // What to offer for its value.
  std::vector<std::string> words;
  bool takes_file = false;

  bool is_positional() const { return !names.front().starts_with('-'); }
};

struct Entry {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<Argument> arguments;
};

struct Reference {
  std::vector<Entry> commands;   // the first is the default
  std::vector<Argument> common;  // to all commands
};

Reference read_reference();

std::string manual_page(const Reference& reference);
std::string bash_completion(const Reference& reference);
std::string zsh_completion(const Reference& reference);

std::string joined(const std::vector<std::string>& words, std::string_view between);
// With a backslash before each of the `special` characters.
std::string backslashed(std::string_view text, std::string_view special);

}  // namespace mapgen::manual
