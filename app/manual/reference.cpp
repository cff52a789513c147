#include "reference.hpp"

#include <sstream>

#include "language/syntax/bundled.hpp"

namespace mapgen::manual {
namespace {

std::vector<std::string> split(const std::string& text, char between) {
  std::vector<std::string> words;
  std::istringstream stream(text);
  for (std::string word; std::getline(stream, word, between);) words.push_back(word);
  return words;
}

class Recorder final : public Options {
 public:
  explicit Recorder(std::vector<Argument>& arguments) : arguments_(arguments) {}

  void flag(const std::string& names, const std::string& help, bool& /*target*/) override {
    add({names, "", help}, false);
  }
  void value(const Option& option, Take /*take*/) override { add(option, false); }
  void repeated(const Option& option, Take /*take*/) override { add(option, true); }
  void several(const Option& option, std::vector<std::string>& /*target*/) override {
    add({option.names, option.value + "...", option.help}, true);
  }
  void require(const std::string& name) override {
    for (Argument& argument : arguments_) argument.is_required |= argument.names.back() == name;
  }
  void exclude(const std::string& /*name*/, const std::string& /*other*/) override {}

 private:
  void add(const Option& option, bool repeats) {
    Argument argument{split(option.names, ','), option.value, option.help, repeats};
    if (argument.is_positional()) argument.value = option.names;
    const std::string& value = argument.value;
    const bool is_definition = value == "DEF" || value == "OLD" || value == "NEW";
    argument.takes_file = value.starts_with("FILE") || is_definition || value == "REPORT";
    argument.words.assign(option.choices.begin(), option.choices.end());
    for (const BundledDefinition& bundled : bundled_definitions()) {
      if (option.names == "NAME" || (is_definition && !bundled.is_part)) {
        argument.words.emplace_back(bundled.name);
      }
    }
    // In "N|all", capitals stand for a value, and the rest is typed as it is.
    for (const std::string& word : split(value, '|')) {
      if (std::isupper(word.front()) == 0) argument.words.push_back(word);
    }
    arguments_.push_back(std::move(argument));
  }

  std::vector<Argument>& arguments_;
};

}  // namespace

Reference read_reference() {
  Reference reference;
  for (const CommandInfo& info : command_table()) {
    Entry entry{std::string(info.name), std::string(info.summary), std::string(info.examples)};
    Recorder recorder(entry.arguments);
    info.make()->declare(recorder);
    reference.commands.push_back(std::move(entry));
  }
  Recorder recorder(reference.common);
  Console().declare(recorder);
  reference.common.push_back({{"-h", "--help"}, "", "Print the options and some examples"});
  return reference;
}

std::string joined(const std::vector<std::string>& words, std::string_view between) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : between).append(word);
  return text;
}

std::string backslashed(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

}  // namespace mapgen::manual
