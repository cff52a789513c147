#include <algorithm>

#include "commands/command.hpp"
#include "io/destination.hpp"
#include "language/syntax/bundled.hpp"

namespace mapgen {
namespace {

class List final : public Command {
 public:
  void declare(Options& /*options*/) override {}

  Exit run(Console& /*console*/) override {
    std::size_t widest = 0;
    for (const auto& bundled : bundled_definitions())
      widest = std::max(widest, bundled.name.size());
    std::string text;
    // Parts are left out, so that every name listed gives a map.
    for (const auto& bundled : bundled_definitions()) {
      if (bundled.is_part) continue;
      text.append(bundled.name).append(widest + 2 - bundled.name.size(), ' ');
      text.append(bundled.summary()) += '\n';
    }
    Destination().write(text);
    return Exit::done;
  }
};

}  // namespace

std::unique_ptr<Command> make_list_command() { return std::make_unique<List>(); }

}  // namespace mapgen
