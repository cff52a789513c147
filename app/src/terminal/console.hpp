// Standard output is for results alone, so that mapgen fits into pipes. Errors, warnings, notes and
// the progress line all go through the one Console that main() hands to the command, which is also
// where -q, -v and the choice of colour take effect.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/destination.hpp"
#include "options/options.hpp"

namespace mapgen {

// Everything that is not a result, on standard error. Any thread may log.
//
// A message that ends in a newline, such as a diagnostic's text, is printed as it is. Any other
// gets "mapgen: " and its level in front.
class Console {
 public:
  Console();
  ~Console();

  // -v, -q and --color.
  void declare(Options& options);

  void error(std::string_view message);
  // -q hides these two.
  void warning(std::string_view message);
  void note(std::string_view message);
  // Only -v shows this.
  void detail(std::string_view message);

  // Whether results written there should be coloured.
  bool colors(const Destination& destination) const { return colors(destination.is_terminal()); }
  bool colors(bool on_terminal) const;

  // Whether what was written there can be drawn over.
  static bool can_redraw(const Destination& destination);

  // A line that the next replaces, and that a message or an empty line erases. It shows only on a
  // terminal, and not with -q.
  void status(std::string_view line);

 private:
  struct Log;
  std::unique_ptr<Log> log_;
  bool verbose_ = false;
  bool quiet_ = false;
  std::string color_ = "auto";
};

}  // namespace mapgen
