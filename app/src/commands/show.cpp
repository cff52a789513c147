#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "io/destination.hpp"
#include "language/syntax/bundled.hpp"

namespace mapgen {
namespace {

class Show final : public Command {
 public:
  void declare(Options& options) override {
    options.required_text({"NAME", "", "A name from 'mapgen list', or tiles"}, name_);
  }

  Exit run(Console& /*console*/) override {
    const BundledDefinition* found = find_bundled(name_);
    if (found == nullptr) {
      std::vector<std::string_view> names;
      for (const auto& bundled : bundled_definitions()) names.push_back(bundled.name);
      const std::string hint = suggestion(name_, names);
      throw Error("no bundled definition is named " + in_quotes(name_) + "; " +
                  (hint.empty() ? "there are " + list_of(names, "and") : hint));
    }
    Destination().write(found->text);
    return Exit::done;
  }

 private:
  std::string name_;
};

}  // namespace

std::unique_ptr<Command> make_show_command() { return std::make_unique<Show>(); }

}  // namespace mapgen
