#include "options/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/destination.hpp"

namespace mapgen {
namespace {

using Words = std::vector<std::string>;

// CLI11 takes "[a,b]", "[[a]]", "{}" and "%%" for syntax of its own, and which of them depends on
// its version. A NUL at the end, which no argument can hold, hides them from it.
void disguise(std::string& word) {
  if (word.ends_with(']') || word.ends_with('}') || word.ends_with('%')) word += '\0';
}

std::string undisguised(const std::string& word) { return word.substr(0, word.find('\0')); }

class Cli11Options final : public Options {
 public:
  explicit Cli11Options(CLI::App& app) : app_(app) {}

  void flag(const std::string& names, const std::string& help, bool& target) override {
    app_.add_flag(names, target, help);
  }
  void value(const Option& option, Take take) override {
    add(option, std::move(take))->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }
  void repeated(const Option& option, Take take) override {
    CLI::Option* added = add(option, std::move(take));
    added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (added->get_positional()) added->expected(1, -1)->allow_extra_args();
  }
  void several(const Option& option, Words& target) override {
    add(option, [&target](const std::string& word) { target.push_back(word); })
        ->expected(1, -1)
        ->allow_extra_args();
  }
  void require(const std::string& name) override { app_.get_option(name)->required(); }
  void exclude(const std::string& name, const std::string& other) override {
    exclusions_.emplace_back(name, other);
  }

  // CLI11's own exclusions would crowd every line of --help.
  void check_exclusions() const {
    for (const auto& [name, other] : exclusions_) {
      if (app_.count(name) == 0 || app_.count(other) == 0) continue;
      throw Error(name + " excludes " + other + "; give one or the other");
    }
  }

 private:
  CLI::Option* add(const Option& option, Take take) {
    const std::string name = option.names.substr(option.names.find(',') + 1);
    const auto take_all = [name, take = std::move(take)](const Words& words) {
      try {
        for (const std::string& word : words) take(undisguised(word));
      } catch (const Error& error) {
        throw Error(name + ": " + error.what());
      }
      return true;
    };
    return app_.add_option(option.names, CLI::callback_t(take_all), option.help)
        ->type_name(option.value);
  }

  CLI::App& app_;
  std::vector<std::pair<std::string, std::string>> exclusions_;
};

std::string examples_text(std::string_view lines) {
  std::string text = "Examples:\n  ";
  for (const char letter : lines) text += letter == '\n' ? "\n  " : std::string(1, letter);
  return text;
}

std::string overview() {
  std::string text =
      "Generate grid maps from a definition and a seed, and audit them over many seeds.\n"
      "Usage: mapgen [COMMAND] [OPTIONS] ...\n\nCommands:\n";
  for (const CommandInfo& info : command_table()) {
    text += "  " + std::string(info.name) + std::string(10 - info.name.size(), ' ') +
            std::string(info.summary) + '\n';
  }
  return text + "\n'mapgen COMMAND --help' lists a command's options; --version, the release.\n\n" +
         examples_text(
             "mapgen list\nmapgen dungeon --seed 42\nmapgen audit dungeon --seeds 0..99999") +
         '\n';
}

// Removes the command's name, which only the console's options may come before.
const CommandInfo* take_command(Words& words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string word = words[index];
    for (const CommandInfo& info : command_table()) {
      if (info.name != word) continue;
      words.erase(words.begin() + index);
      return &info;
    }
    if (word == "--color") ++index;
    if (word != "-v" && word != "-q" && word != "--verbose" && word != "--quiet" &&
        !word.starts_with("--color")) {
      break;
    }
  }
  return nullptr;
}

// CLI11 only lists the words that it could not place.
[[noreturn]] void refuse_extras(const CLI::App& app, bool command_named, const std::string& first) {
  Words extras = app.remaining();
  std::ranges::transform(extras, extras.begin(), undisguised);
  const auto option = std::find_if(extras.begin(), extras.end(), [](const std::string& word) {
    return word.starts_with('-') && word != "-" && word != "--";
  });
  Words names;
  std::string problem;
  std::string typo;
  if (option != extras.end()) {
    problem = "unknown option " + in_quotes(*option);
    typo = option->substr(0, option->find('='));
    for (const CLI::Option* known : app.get_options()) {
      for (const std::string& name : known->get_lnames()) names.push_back("--" + name);
    }
  } else {
    problem = "unexpected argument " + in_quotes(extras.back());
    typo = command_named ? "" : first;
    for (const CommandInfo& info : command_table()) names.emplace_back(info.name);
  }
  const std::string hint =
      suggestion(typo, std::vector<std::string_view>(names.begin(), names.end()));
  throw Error(problem + "; " + (hint.empty() ? "see '" + app.get_name() + " --help'" : hint));
}

}  // namespace

std::unique_ptr<Command> parse_command_line(Words words, Console& console) {
  if (words.empty()) throw Error(overview());
  if (words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::string first = words.front();
  if (first == "--help" || first == "-h" || first == "--version") {
    Destination().write(first == "--version" ? "mapgen " MAPGEN_VERSION "\n" : overview());
    return nullptr;
  }

  // Only the chosen command is declared, which keeps start-up quick.
  const CommandInfo* named = take_command(words);
  const CommandInfo& info = named != nullptr ? *named : command_table().front();
  std::unique_ptr<Command> command = info.make();
  CLI::App app(std::string(info.summary), "mapgen " + std::string(info.name));
  app.footer(examples_text(info.examples));
  app.allow_extras();
  Cli11Options options(app);
  command->declare(options);
  console.declare(options);

  std::ranges::for_each(words, disguise);
  std::reverse(words.begin(), words.end());  // as CLI11 wants them
  try {
    app.parse(std::move(words));
  } catch (const CLI::CallForHelp&) {
    Destination().write(app.help());
    return nullptr;
  } catch (const CLI::ParseError& error) {
    throw Error(printable(error.what()) + "; see '" + app.get_name() + " --help'");
  }
  if (app.remaining_size() > 0) refuse_extras(app, named != nullptr, first);
  options.check_exclusions();
  return command;
}

}  // namespace mapgen
