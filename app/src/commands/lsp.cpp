#include <iostream>

#include "commands/command.hpp"
#include "io/destination.hpp"
#include "lsp/server.hpp"

namespace mapgen {
namespace {

class LspCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.flag("--stdio", "Use standard input and output, as it does anyway", uses_stdio_);
  }

  Exit run(Console& /*console*/) override {
    Destination output;
    const bool was_shut_down =
        lsp::serve(std::cin, [&](std::string_view bytes) { output.write(bytes); });
    return was_shut_down ? Exit::done : Exit::failed;
  }

 private:
  bool uses_stdio_ = false;  // some editors pass it unasked
};

}  // namespace

std::unique_ptr<Command> make_lsp_command() { return std::make_unique<LspCommand>(); }

}  // namespace mapgen
