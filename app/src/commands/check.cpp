#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "options/definition_options.hpp"

namespace mapgen {
namespace {

class CheckCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.texts({"DEF", "", DefinitionOptions::help}, definitions_);
    options.require("DEF");
    options.flag("--strict", "Fail on warnings too", strict_);
    definition_options_.declare(options);
  }

  Exit run(Console& console) override {
    Exit worst = Exit::done;
    for (const std::string& definition : definitions_) {
      try {
        worst = std::max(worst, check(definition, console));
      } catch (const Error& error) {
        console.error(error.what());
        worst = Exit::error;
      }
    }
    return worst;
  }

 private:
  Exit check(const std::string& definition, Console& console) const {
    LoadOptions options = definition_options_.values();
    options.root_optional = true;
    const Loaded loaded = load(read_definition(definition), options);
    if (loaded.has_errors()) throw Error(loaded.messages());
    if (strict_ && !loaded.diagnostics.empty()) {
      console.error(loaded.messages());
      return Exit::failed;
    }
    console.warning(loaded.messages());
    const std::size_t warnings = loaded.diagnostics.size();
    console.note(printable(definition) + ": no errors" +
                 (warnings == 0 ? "" : ", " + counted(warnings, "warning")));
    return Exit::done;
  }

  std::vector<std::string> definitions_;
  DefinitionOptions definition_options_;
  bool strict_ = false;
};

}  // namespace

std::unique_ptr<Command> make_check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace mapgen
