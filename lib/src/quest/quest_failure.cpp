#include "quest/quest_failure.hpp"

#include "base/text.hpp"

namespace mapgen {

std::string QuestFailure::Stop::text(bool names_level) const {
  const std::string place = printable(tile) + " at " + position_text(at, names_level);
  if (key.empty()) return place + " leads the other way";
  if (wanted > 1) {
    return place + " wants " + std::to_string(wanted) + ' ' + printable(key) + ", and " +
           std::to_string(held) + (held == 1 ? " is " : " are ") +
           (cause == Cause::off ? "on" : "held");
  }
  constexpr std::array<std::string_view, 4> states = {"not held", "held", "off", "on"};
  return printable(key) + " is " + std::string(states[static_cast<int>(cause)]) + ", so " + place +
         " is shut";
}

}  // namespace mapgen
