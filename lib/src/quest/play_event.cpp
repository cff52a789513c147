#include "quest/play_event.hpp"

#include "base/text.hpp"

namespace mapgen {

std::string PlayEvent::text(bool is_stack) const {
  constexpr std::array<std::string_view, 4> verbs = {"takes", "opens", "goes over", "goes by"};
  return std::string(verbs[static_cast<int>(action)]) + ' ' + printable(tile) + " at " +
         position_text(at, is_stack) + (to ? " to " + position_text(*to, is_stack) : "");
}

}  // namespace mapgen
