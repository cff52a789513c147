#include "reference.hpp"

namespace mapgen::manual {
namespace {

std::string zsh_string(std::string_view text) { return '"' + backslashed(text, "\"$`\\") + '"'; }

// The first line of a help text, in the brackets of an _arguments spec.
std::string description(const std::string& help) {
  return '[' + backslashed(help.substr(0, help.find('\n')), "[]\\") + ']';
}

std::string action(const Argument& argument) {
  if (argument.words.empty()) return argument.takes_file ? "_files" : " ";
  std::string words = '(' + joined(argument.words, " ") + ')';
  if (!argument.takes_file) return words;
  return "{_alternative 'bundled:bundled definition:" + words + "' 'files:file:_files'}";
}

// Lines that continue a call of _arguments.
std::string specs(const std::vector<Argument>& arguments) {
  std::string text;
  for (const Argument& argument : arguments) {
    const std::string value =
        argument.value.empty() ? "" : ':' + argument.value + ':' + action(argument);
    for (const std::string& name : argument.names) {
      std::string spec = argument.repeats ? "*" : "";
      if (!argument.is_positional()) {
        const char* joint = name.starts_with("--") ? "=" : "+";
        spec += name + (value.empty() ? "" : joint) + description(argument.help);
      }
      text += " \\\n      " + zsh_string(spec + value);
    }
  }
  return text;
}

}  // namespace

std::string zsh_completion(const Reference& reference) {
  std::string text = "#compdef mapgen\n\nlocal -a summaries=(\n";
  std::vector<std::string> names;
  for (const Entry& command : reference.commands) {
    names.push_back(command.name);
    text += "  " + zsh_string(command.name + ':' + command.summary) + '\n';
  }
  text += ")\nlocal name=" + reference.commands.front().name + R"( result=1
if ((CURRENT == 2)); then
  _describe -t commands command summaries && result=0
elif [[ $words[2] == ()" +
          joined(names, "|") + R"() ]]; then
  name=$words[2]
  shift words
  ((CURRENT--))
fi

case $name in
)";
  for (const Entry& command : reference.commands) {
    text += "  " + command.name + ")\n    _arguments -s -S" + specs(command.arguments) +
            specs(reference.common) + " && result=0\n    ;;\n";
  }
  return text + "esac\nreturn result\n";
}

}  // namespace mapgen::manual
