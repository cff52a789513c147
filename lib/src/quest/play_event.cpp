#include "quest/play_event.hpp"

#include "base/text.hpp"

namespace mapgen {

std::string PlayEvent::text(bool is_stack) const {
  if (action == Action::jumps || action == Action::falls) {
    return std::string(action_names[static_cast<int>(action)]) + " from " +
           position_text(at, is_stack) + " to " + position_text(to.value_or(at), is_stack);
  }
  constexpr std::array<std::string_view, 5> verbs = {"takes", "opens", "goes over", "goes by",
                                                     "flips"};
  return std::string(verbs[static_cast<int>(action)]) + ' ' + printable(tile) +
         (action != Action::flips ? ""
          : is_on                 ? " on"
                                  : " off") +
         " at " + position_text(at, is_stack) + (to ? " to " + position_text(*to, is_stack) : "");
}

}  // namespace mapgen
